#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gomoku/engine/board/patterns.hpp"

/// The tuned numbers, as one array of fixed-point values. These constants say what lies where.
namespace gomoku::engine {

inline constexpr int kWeightOne = 256;

/// A pattern's weight is the sum of those of its factors: each shape, each pair of shapes, the
/// strongest pair and the threat. So a rare pattern learns from the common ones.
inline constexpr int kShapePairs = kShapes * (kShapes + 1) / 2;
inline constexpr int kFactors = kShapes + 2 * kShapePairs + kThreats;
std::vector<int> factorsOf(const Pattern& pattern);

/// Patterns with no stone in them count for nothing in the evaluation, on any size of board.
constexpr bool hasStones(const Pattern& pattern) {
  return pattern[0] > Shape::OpenOne;
}

namespace layout {

// The evaluation: each side's patterns add up to kWidth sums, which feed one hidden layer.
inline constexpr int kWidth = 16;
inline constexpr int kInputs = 2 * kWidth;
inline constexpr int kHidden = 16;
inline constexpr int kEmbedding = 0;
inline constexpr int kInputBias = kEmbedding + kFactors * kWidth;
inline constexpr int kHiddenWeights = kInputBias + kInputs;
inline constexpr int kHiddenBias = kHiddenWeights + kHidden * kInputs;
inline constexpr int kOutputWeights = kHiddenBias + kHidden;
inline constexpr int kDirectWeights = kOutputWeights + kHidden;
inline constexpr int kOutputBias = kDirectWeights + kInputs;

// The choice of moves: a block of these for each degree of pressure.
inline constexpr int kPolicy = kOutputBias + 1;
inline constexpr int kPressures = 3;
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

/// The text of weights.inc. Reading throws std::runtime_error.
std::string weightsText(std::span<const std::int16_t> weights);
Weights readWeightsFile(const std::string& path);

}  // namespace gomoku::engine
