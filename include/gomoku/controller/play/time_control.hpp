#pragma once

#include <chrono>
#include <cstdint>

#include "gomoku/controller/play/seats.hpp"
#include "gomoku/controller/ports/clock.hpp"

namespace gomoku {

enum class ClockKind : std::uint8_t { None, SuddenDeath, Fischer, PerMove };

struct TimeControl {
  static constexpr int kMostSeconds = 10 * 60 * 60;

  bool isOn() const { return kind != ClockKind::None; }

  /// Below this a seat is warned.
  Milliseconds lowTime(SeatIndex seat) const;

  /// What the computer may spend on one move.
  Milliseconds budget(Milliseconds left) const;

  ClockKind kind = ClockKind::None;
  /// For the game, or for each move.
  BySeat<int> seconds{};
  /// The seconds that Fischer's clock adds for each move.
  int increment = 0;

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

}  // namespace gomoku
