#pragma once

#include <optional>
#include <string>

#include "gomoku/controller/activity/activity_context.hpp"

namespace gomoku {

/// While it is on, keeps an engine searching the position on show. It takes the worker only when no
/// other request has it.
class LiveAnalysis {
 public:
  explicit LiveAnalysis(const ActivityContext& context) : context_(context) {}

  bool isOn() const { return isOn_; }
  void setOn(bool isOn) { isOn_ = isOn; }

  /// Of the position on show. It has no lines while there is nothing to tell.
  const engine::Analysis& latest() const { return latest_; }

  /// Begins, goes on or stops, so that it is `position` that is being searched while it is on.
  void follow(const Position& position);

  /// Stops searching until follow() is called again.
  void suspend();

 private:
  void begin();
  void takeOutsideAnswer(const OutsideRequest::Answer& answer);

  const ActivityContext& context_;
  bool isOn_ = false;
  std::optional<Position> analysed_;
  /// The outside engine that searches it, or empty for ours.
  std::string program_;
  engine::Analysis latest_;
};

}  // namespace gomoku
