#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "gomoku/controller/settings/engine_list.hpp"
#include "gomoku/engine/levels.hpp"
#include "gomoku/model/rules/board.hpp"

namespace gomoku {

struct ComputerPlayer {
  engine::Level level = 2;
  /// With the level, it decides the reply to every sequence of moves.
  int seed = 0;
  /// The player chose the seed, so a restart does not draw another.
  bool keepsSeed = false;
  /// Its level follows the player's results.
  bool adapts = false;
  /// The engine that plays in place of ours.
  std::optional<OutsideEngine> outside;

  friend bool operator==(const ComputerPlayer&, const ComputerPlayer&) = default;
};

/// A person, unless it has a computer.
struct Seat {
  /// Our own engine plays here, and neither a person nor an outside engine.
  bool hasOwnEngine() const { return computer && !computer->outside; }

  std::optional<ComputerPlayer> computer;
  /// UTF-8, and perhaps empty.
  std::string name;
  /// It is told of the opponent's threes and fours.
  bool isWarned = false;

  friend bool operator==(const Seat&, const Seat&) = default;
};

/// 0 for the first seat and 1 for the second.
using SeatIndex = std::size_t;

template <typename Value>
using BySeat = std::array<Value, 2>;

/// The first seat is always a person's. A seat is not a colour: either may have Black.
struct Seats {
  const Seat& at(SeatIndex seat) const { return seat == 0 ? first : second; }
  const Seat& of(Stone colour) const { return at(indexOf(colour)); }
  SeatIndex indexOf(Stone colour) const { return colour == firstColour ? 0 : 1; }
  Stone colourOf(SeatIndex seat) const { return seat == 0 ? firstColour : secondColour(); }
  Stone secondColour() const { return opponentOf(firstColour); }
  BySeat<std::string> names() const { return {first.name, second.name}; }
  Seats swappedIf(bool swaps) const {
    return {first, second, swaps ? secondColour() : firstColour};
  }

  Seat first;
  Seat second;
  Stone firstColour = Stone::Black;

  friend bool operator==(const Seats&, const Seats&) = default;
};

}  // namespace gomoku
