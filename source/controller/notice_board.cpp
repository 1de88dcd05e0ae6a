#include "gomoku/controller/notice_board.hpp"

namespace gomoku {

bool NoticeBoard::shows(notice::Plain news) const {
  return currentAs<notice::Plain>() != nullptr && *currentAs<notice::Plain>() == news;
}

void NoticeBoard::post(const Notice& notice) {
  current_ = notice;
  changed_.notify();
}

void NoticeBoard::clear() {
  if (current_) {
    current_.reset();
    changed_.notify();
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
