#pragma once

#include <map>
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

  /// Of the position on show. It has no lines while there is nothing to tell, and depth 0 if an
  /// outside engine has named a move without any score.
  const engine::Analysis& latest() const { return latest_; }

  /// Begins, goes on or stops, so that it is `position` that is being searched while it is on.
  void follow(const Position& position);

  /// Stops searching until follow() is called again.
  void suspend();

 private:
  struct Task {
    Position position;
    /// Nothing for our own engine.
    std::optional<OutsideEngine> outside;
    int lines = 1;

    friend bool operator==(const Task&, const Task&) = default;
  };

  void begin();
  void take(const engine::Analysis& analysis);
  void takeOutsideAnswer(const OutsideRequest::Answer& answer);

  const ActivityContext& context_;
  bool isOn_ = false;
  std::optional<Task> task_;
  engine::Analysis latest_;
  /// The decided lines that one engine has reported for one position, by their first move.
  std::map<Point, engine::Line> proved_;
  std::optional<Task> provedFor_;
};

}  // namespace gomoku
