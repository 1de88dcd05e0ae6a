#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gomoku/engine/board/patterns.hpp"

/// The network's numbers, as one array of fixed-point values. These constants say what lies where.
namespace gomoku::engine {

inline constexpr int kWeightBits = 8;
inline constexpr int kWeightOne = 1 << kWeightBits;

namespace layout {

// A point has kWidth channels as each side sees it.
inline constexpr int kWidth = 16;
inline constexpr int kChannels = 2 * kWidth;

/// A side under a rule: freestyle, Standard, and Black and White in Renju.
inline constexpr int kRoles = 4;
inline constexpr int kPressures = 3;

// Rows of kWidth weights, which add up to a point's channels. See features.hpp.
inline constexpr int kRoleFactors = kShapePairs + 1;
inline constexpr int kPatternRows = kFactors + kRoles * kRoleFactors;
inline constexpr int kStretches = 1 << 10;
inline constexpr int kOwnPatternRows = 0;
inline constexpr int kOpponentPatternRows = kOwnPatternRows + kPatternRows;
inline constexpr int kLineRows = kOpponentPatternRows + kPatternRows;
inline constexpr int kRows = kLineRows + 2 * kStretches;

// The board is tiled with blocks of three points by three. A region is two blocks by two, so
// regions overlap. Three numbers are pooled for each channel, and each is divided by 2 to the power
// of its shift: its sum over the board, the sum of its squares over the regions, and its largest
// sum in a region.
inline constexpr int kBlockSide = 3;
inline constexpr int kPooled = 3 * kChannels;
inline constexpr int kSumShift = 3;
inline constexpr int kSquaresShift = 7;
inline constexpr int kMaximumShift = 2;

// A query has three weights for each channel: for the point's channel, for that times the channel's
// context, and for the square of the context. A block's context is the mean of its four regions,
// divided by 2 to the power of this shift.
inline constexpr int kQuery = 3 * kChannels;
inline constexpr int kContextShift = 4;

// The layers above the pooled numbers. A matrix has a row for each input.
inline constexpr int kMixed = 32;
inline constexpr int kHidden = 32;
inline constexpr int kMixWeights = kRows * kWidth;
inline constexpr int kMixBiases = kMixWeights + kPooled * kMixed;
inline constexpr int kHiddenWeights = kMixBiases + kRoles * kPressures * kMixed;
inline constexpr int kHiddenBias = kHiddenWeights + kMixed * kHidden;
inline constexpr int kOutputWeights = kHiddenBias + kHidden;
inline constexpr int kDirectWeights = kOutputWeights + kHidden;
inline constexpr int kQueryWeights = kDirectWeights + kMixed;
inline constexpr int kQueryBiases = kQueryWeights + kMixed * kQuery;

// The weights of a move's circumstances, for each degree of pressure. See move_features.hpp.
inline constexpr int kMoveWeights = kQueryBiases + kPressures * kQuery;
inline constexpr int kOffsets = 36;
inline constexpr int kForces = 3;
inline constexpr int kFromLastMove = 0;
inline constexpr int kFromOwnMove = kFromLastMove + kForces * kOffsets;
inline constexpr int kParries = kFromOwnMove + kForces * kOffsets;
inline constexpr int kMoveFeatures = kParries + 2 * kForces;
/// They count this many times, which lets them learn as fast as the layers do.
inline constexpr int kMoveWeightScale = 4;

inline constexpr int kOutputBiases = kMoveWeights + kPressures * kMoveFeatures;
// The volatility is a second output of the same layers as the value.
inline constexpr int kVolatilityOfMixed = kOutputBiases + kRoles;
inline constexpr int kVolatilityOfHidden = kVolatilityOfMixed + kMixed;
inline constexpr int kVolatilityBias = kVolatilityOfHidden + kHidden;
inline constexpr int kTotal = kVolatilityBias + 1;

}  // namespace layout

using Weights = std::vector<std::int16_t>;

Weights shippedWeights();

/// The text of weights.inc. Its first line names the network's shape.
std::string weightsText(std::span<const std::int16_t> weights);

/// Reads what weightsText() wrote. Throws std::runtime_error if the file holds anything else, such
/// as a network of another shape.
Weights readWeightsFile(const std::string& path);

}  // namespace gomoku::engine
