#include "gomoku/controller/play/time_control.hpp"

#include <algorithm>

namespace gomoku {

using namespace std::chrono_literals;

Milliseconds TimeControl::afterTurn(SeatIndex seat, Milliseconds left) const {
  return kind == ClockKind::PerMove ? seconds[seat] * 1s : left + increment * 1s;
}

Milliseconds TimeControl::lowTime(SeatIndex seat) const {
  return std::min(10, seconds[seat] / 3) * 1s;
}

Milliseconds TimeControl::budget(Milliseconds left) const {
  return kind == ClockKind::PerMove ? left / 2 : std::min(left / 20 + increment * 500ms, left / 2);
}

void Timekeeper::charge(BySeat<Milliseconds>& left) {
  if (running_) {
    const auto spent = std::chrono::floor<Milliseconds>(clock_() - chargedUntil_);
    chargedUntil_ += spent;
    left[*running_] = std::max(left[*running_] - spent, 0ms);
  }
}

void Timekeeper::run(std::optional<SeatIndex> seat, BySeat<Milliseconds>& left) {
  charge(left);
  if (seat != running_) {
    chargedUntil_ = clock_();
  }
  if (seat) {
    alarm_(std::max(left[*seat] - 1ms, 0ms) % 1s + 1ms);
  } else if (running_) {
    alarm_(std::nullopt);
  }
  running_ = seat;
}

}  // namespace gomoku
