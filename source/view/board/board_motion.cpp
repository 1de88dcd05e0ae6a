#include "gomoku/view/board/board_motion.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/view/native/native.hpp"

namespace gomoku {
namespace {

// Each frame repaints a part of the board, so there are only as many as it takes to see motion.
constexpr int kFrameMilliseconds = 75;
constexpr int kRingFrames = 2;
constexpr int kLineFrames = 5;

}  // namespace

BoardMotion::BoardMotion(std::function<void(const Frame&)> changed) : changed_(std::move(changed)) {
  timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { advance(); });
}

void BoardMotion::start(Point stone, bool wins) {
  if (native::prefersLessMotion()) {
    return;
  }
  step_ = 0;
  show({.arriving = stone, .isRingWide = true, .shareOfLine = wins ? 1.0 / kLineFrames : 1});
  timer_.Start(kFrameMilliseconds);
}

void BoardMotion::stop() {
  timer_.Stop();
  show({});
}

void BoardMotion::advance() {
  ++step_;
  const double shareByNow = std::min((step_ + 1.0) / kLineFrames, 1.0);
  // The winning line only ever grows.
  show({.arriving = step_ < kRingFrames ? frame_.arriving : std::nullopt,
        .shareOfLine = std::max(frame_.shareOfLine, shareByNow)});
  if (frame_ == Frame()) {
    timer_.Stop();
  }
}

void BoardMotion::show(const Frame& frame) {
  if (frame != frame_) {
    changed_(std::exchange(frame_, frame));
  }
}

}  // namespace gomoku
