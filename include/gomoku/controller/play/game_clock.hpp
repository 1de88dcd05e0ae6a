#pragma once

#include <map>
#include <optional>

#include "gomoku/controller/play/match_state.hpp"

namespace gomoku {

/// Runs the two seats' times down, and asks to be woken whenever a whole second has gone.
class GameClock {
 public:
  /// One position in which a seat has to act.
  struct Turn {
    NodeId node = GameTree::kRoot;
    int depth = 0;
    SeatIndex seat = 0;
  };

  /// It keeps the times in `match`.
  GameClock(MatchState& match, const Clock& now, const Alarm& alarm)
      : match_(match), now_(now), alarm_(alarm) {}

  bool isPaused() const { return isPaused_; }
  void setPaused(bool isPaused) { isPaused_ = isPaused; }

  /// Takes the time that has passed off the running clock. A gap far longer than the alarm's means
  /// that the computer has slept. That costs no time, and pauses the game.
  void charge();

  /// The seat whose clock is running and has reached zero.
  std::optional<SeatIndex> seatOutOfTime() const;

  /// Runs the clock for this turn, or with no turn stops it.
  void run(std::optional<Turn> turn);

  /// The seat has handed the turn over with the step at `depth`. Each depth earns Fischer's
  /// increment once, so taking a move back and playing again gains nothing.
  void addIncrement(SeatIndex seat, int depth);

  /// True once in each turn, when the running clock has become low.
  bool takeLowTimeWarning();

 private:
  void beginTurn(const Turn& turn);

  MatchState& match_;
  const Clock& now_;
  const Alarm& alarm_;
  bool isPaused_ = false;
  bool isRunning_ = false;
  Instant chargedUntil_;
  /// The turn for which the clock runs, or last ran.
  std::optional<Turn> turn_;
  bool hasWarned_ = false;
  /// With a time for each move, what was left of it in each position. A take-back returns to that.
  std::map<NodeId, Milliseconds> leftAt_;
};

}  // namespace gomoku
