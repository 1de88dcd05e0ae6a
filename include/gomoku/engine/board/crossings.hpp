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
  Suspect,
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
using Crossing = std::array<Shape, 4>;

inline constexpr int kCrossings = 3876;

/// Number 0 is four dead lines.
const std::vector<Crossing>& allCrossings();

Threat threatOf(const Crossing& crossing);

/// What a point offers one side: a crossing's number and its threat.
class Prospect {
 public:
  constexpr Prospect() = default;
  constexpr Prospect(int crossing, Threat threat)
      : bits_(static_cast<std::uint16_t>(crossing << 4 | static_cast<int>(threat))) {}

  int crossing() const { return bits_ >> 4; }
  Threat threat() const { return static_cast<Threat>(bits_ & 15); }

  friend bool operator==(Prospect, Prospect) = default;

 private:
  std::uint16_t bits_ = 0;
};

/// Indexed by four shapes of four bits each.
const std::vector<Prospect>& prospectTable(bool foulsApply);

}  // namespace gomoku::engine
