#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gomoku/engine/board/patterns.hpp"

/// The tuned numbers, as one array of fixed-point values. These constants say what lies where.
namespace gomoku::engine {

inline constexpr int kWeightBits = 8;
inline constexpr int kWeightOne = 1 << kWeightBits;

/// A pattern's weight is the sum of those of its factors: each shape, each pair of shapes, the
/// strongest pair and the threat. So a rare pattern learns from the common ones.
inline constexpr int kShapePairs = kShapes * (kShapes + 1) / 2;
inline constexpr int kFactors = kShapes + 2 * kShapePairs + kThreats;

namespace layout {

// A point has kWidth channels as each side sees it.
inline constexpr int kWidth = 32;
inline constexpr int kChannels = 2 * kWidth;

/// A side under a rule: freestyle, Standard, and Black and White in Renju.
inline constexpr int kRoles = 4;

// Rows of kWidth weights, which add up to a point's channels. See features.hpp.
inline constexpr int kRoleFactors = kShapePairs + 1;
inline constexpr int kPatternRows = kFactors + kRoles * kRoleFactors;
inline constexpr int kStretches = 1 << 10;
inline constexpr int kOwnPatternRows = 0;
inline constexpr int kOpponentPatternRows = kOwnPatternRows + kPatternRows;
inline constexpr int kLineRows = kOpponentPatternRows + kPatternRows;
inline constexpr int kRows = kLineRows + 2 * kStretches;

// The layers above the sum of all points' channels. A matrix has a row for each input.
inline constexpr int kMixed = 32;
inline constexpr int kHidden = 32;
inline constexpr int kPressures = 3;
inline constexpr int kMixWeights = kRows * kWidth;
inline constexpr int kMixBiases = kMixWeights + kChannels * kMixed;
inline constexpr int kHiddenWeights = kMixBiases + kRoles * kMixed;
inline constexpr int kHiddenBias = kHiddenWeights + kMixed * kHidden;
inline constexpr int kOutputWeights = kHiddenBias + kHidden;
inline constexpr int kDirectWeights = kOutputWeights + kHidden;
inline constexpr int kOutputBiases = kDirectWeights + kMixed;
inline constexpr int kQueryWeights = kOutputBiases + kRoles;
inline constexpr int kQueryBiases = kQueryWeights + kMixed * kChannels;

// The linear policy: a block of these for each degree of pressure.
inline constexpr int kPolicy = kQueryBiases + kPressures * kChannels;
inline constexpr int kOffsets = 36;
inline constexpr int kForces = 3;
inline constexpr int kOwnFactors = 0;
inline constexpr int kOpponentFactors = kOwnFactors + kFactors;
inline constexpr int kStrongestShapes = kOpponentFactors + kFactors;
inline constexpr int kFromLastMove = kStrongestShapes + kShapes * kShapes;
inline constexpr int kFromOwnMove = kFromLastMove + kForces * kOffsets;
inline constexpr int kParries = kFromOwnMove + kForces * kOffsets;
inline constexpr int kPolicyBlock = kParries + 2 * kForces;

inline constexpr int kTotal = kPolicy + kPressures * kPolicyBlock;

}  // namespace layout

using Weights = std::vector<std::int16_t>;

Weights shippedWeights();

/// The text of weights.inc.
std::string weightsText(std::span<const std::int16_t> weights);

/// Reads what weightsText() wrote. Throws std::runtime_error if the file holds anything else.
Weights readWeightsFile(const std::string& path);

}  // namespace gomoku::engine
