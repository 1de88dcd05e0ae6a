#pragma once

#include <wx/timer.h>

#include <functional>
#include <optional>

#include "gomoku/model/rules/point.hpp"

namespace gomoku {

/// The brief motion after a move: a ring closes in on the new stone, and a winning line is drawn
/// from one end to the other. The position is whole from the first frame, so no input waits for it,
/// and its timer stops with the last frame.
class BoardMotion {
 public:
  /// At rest, unless it is given other values.
  struct Frame {
    std::optional<Point> arriving;
    bool isRingWide = false;
    double shareOfLine = 1;

    friend bool operator==(const Frame&, const Frame&) = default;
  };

  /// `changed` is given the frame that has been on show until now.
  explicit BoardMotion(std::function<void(const Frame& before)> changed);

  const Frame& frame() const { return frame_; }

  /// Does nothing where the system asks for less motion.
  void start(Point stone, bool wins);
  void stop();

 private:
  void advance();
  void show(const Frame& frame);

  std::function<void(const Frame&)> changed_;
  wxTimer timer_;
  Frame frame_;
  int step_ = 0;
};

}  // namespace gomoku
