#pragma once

#include <optional>

#include "gomoku/controller/notice.hpp"

namespace gomoku {

/// Holds the one notice on show. It is output: nothing that the program does depends on it.
class NoticeBoard {
 public:
  const std::optional<Notice>& current() const { return current_; }

  /// The current notice if it is of this kind, or null.
  template <typename Kind>
  const Kind* currentAs() const {
    return current_ ? std::get_if<Kind>(&*current_) : nullptr;
  }

  bool shows(notice::Plain news) const;

  /// How many notices have been posted. The same one twice is news twice to a screen reader.
  int postCount() const { return postCount_; }

  void post(const Notice& notice);
  void clear() { current_.reset(); }

  /// Posts lesser news, unless another notice is on show.
  void postIfQuiet(const Notice& notice);

  /// Takes this news off, if it is on show.
  void withdraw(notice::Plain news);

  /// Drops a notice that was about the cursor's point. News of the game stays.
  void clearForCursorMove();

 private:
  std::optional<Notice> current_;
  int postCount_ = 0;
};

}  // namespace gomoku
