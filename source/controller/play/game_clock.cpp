#include "gomoku/controller/play/game_clock.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {

using namespace std::chrono_literals;

void GameClock::charge() {
  // The alarm comes at least once a second.
  constexpr Milliseconds kLongestGap = 3s;
  if (!isRunning_) {
    return;
  }
  const auto spent = std::chrono::floor<Milliseconds>(now_() - chargedUntil_);
  chargedUntil_ += spent;
  if (spent > kLongestGap) {
    isPaused_ = true;
    return;
  }
  Milliseconds& left = match_.timeLeft[turn_->seat];
  left = std::max(left - spent, 0ms);
}

std::optional<SeatIndex> GameClock::seatOutOfTime() const {
  if (isRunning_ && match_.timeLeft[turn_->seat] == 0ms) {
    return turn_->seat;
  }
  return std::nullopt;
}

void GameClock::run(std::optional<Turn> turn) {
  charge();
  if (!turn || isPaused_) {
    if (std::exchange(isRunning_, false)) {
      alarm_(std::nullopt);
    }
    return;
  }
  const bool isNewTurn = !turn_ || turn_->node != turn->node;
  if (isNewTurn) {
    beginTurn(*turn);
  }
  Milliseconds& left = match_.timeLeft[turn->seat];
  if (left == 0ms && (isNewTurn || (!isRunning_ && match_.winner))) {
    // A loss on time has been taken back. With no time at all, the player would lose again at once.
    left = std::min(match_.options.clock.seconds[turn->seat], 30) * 1s;
  }
  if (!std::exchange(isRunning_, true)) {
    chargedUntil_ = now_();
  }
  const Milliseconds untilNextSecond = std::max(left - 1ms, 0ms) % 1s + 1ms;
  alarm_(untilNextSecond);
}

void GameClock::beginTurn(const Turn& turn) {
  const std::optional<Turn> before = std::exchange(turn_, turn);
  // In an opening, one player may act several times in one turn.
  const bool continuesTurn = before && before->seat == turn.seat && before->depth + 1 == turn.depth;
  if (!before || continuesTurn) {
    return;
  }
  hasWarned_ = false;
  const TimeControl& control = match_.options.clock;
  if (control.kind != ClockKind::PerMove) {
    return;
  }
  leftAt_[before->node] = match_.timeLeft[before->seat];
  match_.timeLeft[before->seat] = control.seconds[before->seat] * 1s;
  const auto known = leftAt_.find(turn.node);
  match_.timeLeft[turn.seat] =
      known != leftAt_.end() ? known->second : control.seconds[turn.seat] * 1s;
}

void GameClock::addIncrement(SeatIndex seat, int depth) {
  if (match_.options.clock.kind == ClockKind::Fischer && depth > match_.deepestIncrement) {
    match_.deepestIncrement = depth;
    match_.timeLeft[seat] += match_.options.clock.increment * 1s;
  }
}

bool GameClock::takeLowTimeWarning() {
  const bool isLow =
      isRunning_ && match_.timeLeft[turn_->seat] <= match_.options.clock.lowTime(turn_->seat);
  return isLow && !std::exchange(hasWarned_, true);
}

}  // namespace gomoku
