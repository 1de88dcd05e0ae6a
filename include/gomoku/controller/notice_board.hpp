#pragma once

#include <optional>

#include "gomoku/controller/notice.hpp"
#include "gomoku/model/game/observer_list.hpp"

namespace gomoku {

class NoticeObserver {
 public:
  virtual ~NoticeObserver() = default;

  /// Called once when a command has had all its effects, so that they can be told as one.
  /// `fresh` is true if that command posted the current notice.
  virtual void onCommandDone(bool fresh) = 0;
};

/// Holds the one notice on show, and tells the view when a command is over.
class NoticeBoard {
 public:
  const std::optional<Notice>& current() const { return current_; }

  /// The current notice if it is of this kind, or null.
  template <typename Kind>
  const Kind* currentAs() const {
    return current_ ? std::get_if<Kind>(&*current_) : nullptr;
  }

  void post(const Notice& notice);
  void clear();

  /// Drops a notice that was about the cursor's point; news of the game stays.
  void clearForCursorMove();

  void commandDone();

  [[nodiscard]] Subscription subscribe(NoticeObserver& observer) const {
    return observers_.add(observer);
  }

 private:
  std::optional<Notice> current_;
  bool fresh_ = false;
  mutable ObserverList<NoticeObserver> observers_;
};

}  // namespace gomoku
