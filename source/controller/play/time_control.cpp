#include "gomoku/controller/play/time_control.hpp"

#include <algorithm>

namespace gomoku {

using namespace std::chrono_literals;

Milliseconds TimeControl::lowTime(SeatIndex seat) const {
  return std::min(10, seconds[seat] / 3) * 1s;
}

Milliseconds TimeControl::budget(Milliseconds left) const {
  return kind == ClockKind::PerMove ? left / 2 : std::min(left / 20 + increment * 500ms, left / 2);
}

}  // namespace gomoku
