#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/board/cell.hpp"
#include "gomoku/engine/network/weights.hpp"

/// What the network sees of an empty point: each side's pattern, and the eight neighbours on each
/// of its four lines. A feature is worth the sum of some rows of weights, which the engine adds up
/// in advance. One with no stone in it has no rows, so a board may be of any size.
namespace gomoku::engine {

/// A row of weights for the channels that Black sees, and one for White's.
using RowPair = std::array<int, 2>;

std::vector<int> factorsOf(const Pattern& pattern);

int roleOf(Rule rule, Side side);

inline constexpr int kPatternFeatures = kPatterns + 1;

inline int patternFeature(PointPattern pattern) {
  return pattern.threat() == Threat::MaybeFoul ? kPatterns : pattern.index();
}

std::vector<RowPair> rowsOfPattern(int feature, Rule rule, Side owner);

/// The ways to fill four points, some of which may be off the board.
inline constexpr int kHalfLines = 1 + 3 + 9 + 27 + 81;
inline constexpr int kLineFeatures = kHalfLines * kHalfLines;

/// By the bits of the four points before the centre, and of those after it.
inline constexpr auto kHalfLineNumbers = [] {
  std::array<std::array<std::uint8_t, 256>, 2> numbers{};
  for (int half = 0; half < 2; ++half) {
    for (int bits = 0; bits < 256; ++bits) {
      int number = 0;
      for (int distance = 3; distance >= 0; --distance) {
        const int content = bits >> (2 * (half == 0 ? 3 - distance : distance)) & 3;
        number = content == 3 ? 0 : 1 + content + 3 * number;
      }
      numbers[half][bits] = static_cast<std::uint8_t>(number);
    }
  }
  return numbers;
}();

/// `line` is as SearchBoard::lineThrough gives it.
inline int lineFeature(std::uint32_t line) {
  return kHalfLineNumbers[0][line >> 2U & 255U] * kHalfLines +
         kHalfLineNumbers[1][line >> 12U & 255U];
}

/// A convolution along the line: one row for each stretch of six points that holds the centre.
std::vector<RowPair> rowsOfLine(int feature);

}  // namespace gomoku::engine
