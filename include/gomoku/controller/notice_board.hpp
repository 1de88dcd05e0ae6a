#pragma once

#include <optional>

#include "gomoku/controller/notice.hpp"
#include "gomoku/model/game/signal.hpp"

namespace gomoku {

/// Holds the one notice on show.
class NoticeBoard {
 public:
  const std::optional<Notice>& current() const { return current_; }

  /// The current notice if it is of this kind, or null.
  template <typename Kind>
  const Kind* currentAs() const {
    return current_ ? std::get_if<Kind>(&*current_) : nullptr;
  }

  bool shows(notice::Plain news) const;

  void post(const Notice& notice);
  void clear();

  /// Drops a notice that was about the cursor's point; news of the game stays.
  void clearForCursorMove();

  const Signal<>& changed() const { return changed_; }

 private:
  std::optional<Notice> current_;
  Signal<> changed_;
};

}  // namespace gomoku
