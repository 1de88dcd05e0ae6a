#include "gomoku/controller/notice_board.hpp"

namespace gomoku {

bool NoticeBoard::shows(notice::Plain news) const {
  const auto* const plain = currentAs<notice::Plain>();
  return plain != nullptr && *plain == news;
}

void NoticeBoard::post(const Notice& notice) {
  current_ = notice;
  ++postCount_;
}

void NoticeBoard::postIfQuiet(const Notice& notice) {
  if (!current_) {
    post(notice);
  }
}

void NoticeBoard::withdraw(notice::Plain news) {
  if (shows(news)) {
    clear();
  }
}

void NoticeBoard::clearForCursorMove() {
  if (currentAs<notice::Refused>() != nullptr || currentAs<notice::Forbidden>() != nullptr ||
      currentAs<notice::Lines>() != nullptr || currentAs<notice::OpeningRefused>() != nullptr ||
      currentAs<notice::MatchReport>() != nullptr || shows(notice::Plain::ClickAgain)) {
    clear();
  }
}

}  // namespace gomoku
