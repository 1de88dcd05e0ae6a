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

  /// What a seat has once it has handed the turn over.
  Milliseconds afterTurn(SeatIndex seat, Milliseconds left) const;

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

/// Runs one seat's time down, and asks to be woken whenever its whole seconds change.
class Timekeeper {
 public:
  Timekeeper(Clock clock, Alarm alarm) : clock_(std::move(clock)), alarm_(std::move(alarm)) {}

  std::optional<SeatIndex> running() const { return running_; }

  /// Takes off the time that has passed.
  void charge(BySeat<Milliseconds>& left);

  /// Charges, and then runs that seat's clock, or none.
  void run(std::optional<SeatIndex> seat, BySeat<Milliseconds>& left);

 private:
  Clock clock_;
  Alarm alarm_;
  std::optional<SeatIndex> running_;
  Instant chargedUntil_;
};

}  // namespace gomoku
