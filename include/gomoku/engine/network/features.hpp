#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/board/search_board.hpp"
#include "gomoku/engine/network/weights.hpp"

/// What the network sees of an empty point: each side's pattern, and the eight neighbours on each
/// of its four lines. A feature is worth the sum of some rows of weights, which the engine adds up
/// in advance. One with no stone in it has no rows, so a board may be of any size.
namespace gomoku::engine {

/// A row of weights for the channels that Black sees, and one for White's.
using RowPair = std::array<int, 2>;

int roleOf(Rule rule, Side side);

/// The numbers of patternNumberTable().
inline constexpr int kPatternFeatures = kMaybeFoulPattern + 1;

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

inline int lineFeature(LineBits line) {
  return kHalfLineNumbers[0][line >> 2U & 255U] * kHalfLines +
         kHalfLineNumbers[1][line >> 12U & 255U];
}

/// A convolution along the line: one row for each stretch of six points that holds the centre.
std::vector<RowPair> rowsOfLine(int feature);

/// All that the network sees of an empty point.
struct PointFeatures {
  /// `shapeLookup` is the rule's ShapeTable::nearLookup().
  void setLine(int line, LineBits bits, const ShapeLookup& shapeLookup) {
    lines[line] = static_cast<std::uint16_t>(lineFeature(bits));
    shapes = shapes.withLine(line, shapeLookup(bits));
  }

  std::array<std::uint16_t, kLines> lines{};
  PointShapes shapes;
};

/// Looks at all four lines of an empty point afresh.
inline PointFeatures featuresAt(const SearchBoard& board, Cell cell,
                                const ShapeLookup& shapeLookup) {
  PointFeatures features;
#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    features.setLine(line, board.lineThrough(cell, line), shapeLookup);
  }
  return features;
}

}  // namespace gomoku::engine
