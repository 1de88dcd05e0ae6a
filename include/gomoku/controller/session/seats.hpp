#pragma once

#include <optional>

#include "gomoku/engine/levels.hpp"
#include "gomoku/model/rules/board.hpp"

namespace gomoku {

struct ComputerPlayer {
  /// From 1 to engine::kLevelCount.
  int level = 2;
  /// With the level, it decides the reply to every sequence of moves.
  int seed = 0;
  /// The player chose the seed, so a restart does not draw another.
  bool keepsSeed = false;

  friend bool operator==(const ComputerPlayer&, const ComputerPlayer&) = default;
};

/// A person, unless it has a computer.
struct Seat {
  std::optional<ComputerPlayer> computer;

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// The first seat is always a person's. A seat is not a colour: either may have Black.
struct Seats {
  const Seat& of(Stone colour) const { return colour == firstColour ? first : second; }
  Stone secondColour() const { return opponentOf(firstColour); }

  Seat first;
  Seat second;
  Stone firstColour = Stone::Black;

  friend bool operator==(const Seats&, const Seats&) = default;
};

}  // namespace gomoku
