#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/board/shapes.hpp"

namespace gomoku::engine {

/// What a stone on an empty point would achieve on its four lines together.
enum class Threat : std::uint8_t {
  None,
  /// In Renju, a point that looks forbidden to Black. Only the rules can say for sure.
  MaybeFoul,
  OpenThree,
  DoubleThree,
  Four,
  FourThree,
  /// Or two fours.
  OpenFour,
  Five,
};

inline constexpr int kThreats = 8;

/// The four shapes through a point, strongest first, whichever line each is on.
using Pattern = std::array<Shape, 4>;

inline constexpr int kPatterns = 3876;

/// The number that stands for every pattern whose threat is Threat::MaybeFoul.
inline constexpr int kMaybeFoulPattern = kPatterns;

/// Number 0 is four dead lines.
const std::vector<Pattern>& allPatterns();

/// Both tables are indexed by a point's four shapes, with four bits for each.
const std::vector<Threat>& threatTable(bool foulsApply);
const std::vector<std::uint16_t>& patternNumberTable(bool foulsApply);

/// A pattern's weight is the sum of those of its factors: each shape, each pair of shapes, the
/// strongest pair and the threat. So a rare pattern learns from the common ones.
inline constexpr int kShapePairs = kShapes * (kShapes + 1) / 2;
inline constexpr int kFactors = kShapes + 2 * kShapePairs + kThreats;

std::vector<int> factorsOf(const Pattern& pattern);

/// A number below kShapePairs.
int pairNumber(Shape stronger, Shape weaker);

/// A point's shapes for both sides, with four bits for each line. Black's are in the low half.
class PointShapes {
 public:
  /// The index into the tables above.
  unsigned of(int side) const { return bits_ >> (16 * side) & 0xFFFFU; }

  /// `both` is an entry of a ShapeTable.
  PointShapes withLine(int line, unsigned both) const {
    constexpr std::uint32_t kOneLine = 0x000F000F;
    PointShapes changed;
    changed.bits_ = (bits_ & ~(kOneLine << (4 * line))) | ((both | both << 12U) & kOneLine)
                                                              << (4 * line);
    return changed;
  }

  friend bool operator==(PointShapes, PointShapes) = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace gomoku::engine
