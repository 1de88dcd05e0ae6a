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
  /// A four that also builds on another line.
  FourAndMore,
  FourThree,
  /// Or two fours.
  OpenFour,
  Five,
};

inline constexpr int kThreats = 9;

/// The four shapes through a point, strongest first, whichever line each is on.
using Pattern = std::array<Shape, 4>;

inline constexpr int kPatterns = 3876;

/// Number 0 is four dead lines.
const std::vector<Pattern>& allPatterns();

Threat threatOf(const Pattern& pattern);

/// What a point offers one side: a pattern's number and its threat.
class PointPattern {
 public:
  constexpr PointPattern() = default;
  constexpr PointPattern(int pattern, Threat threat)
      : bits_(static_cast<std::uint16_t>(pattern << 4 | static_cast<int>(threat))) {}

  int index() const { return bits_ >> 4; }
  Threat threat() const { return static_cast<Threat>(bits_ & 15); }

  friend bool operator==(PointPattern, PointPattern) = default;

 private:
  std::uint16_t bits_ = 0;
};

/// Indexed by four shapes of four bits each.
const std::vector<PointPattern>& patternTable(bool foulsApply);

}  // namespace gomoku::engine
