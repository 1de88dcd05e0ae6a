#include "gomoku/controller/input/boss_key.hpp"

#include <utility>

namespace gomoku {

bool BossKey::completes(KeyStroke stroke) {
  if (stroke == KeyStroke::OtherDown) {
    firstPress_.reset();
    lastOfGesture_.reset();
  }
  const bool wasHeld = std::exchange(held_, stroke == KeyStroke::EscapeDown);
  if (!held_ || wasHeld) {
    return false;
  }
  const Instant now = clock_();
  if (lastOfGesture_ && now - *lastOfGesture_ <= kBurst) {
    lastOfGesture_ = now;
    return false;
  }
  if (firstPress_ && now - *firstPress_ <= kWindow) {
    firstPress_.reset();
    lastOfGesture_ = now;
    return true;
  }
  firstPress_ = now;
  return false;
}

}  // namespace gomoku
