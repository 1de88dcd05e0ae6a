#include "gomoku/controller/notice_board.hpp"

#include <utility>

namespace gomoku {

void NoticeBoard::post(const Notice& notice) {
  current_ = notice;
  fresh_ = true;
}

void NoticeBoard::clear() {
  current_.reset();
  fresh_ = false;
}

void NoticeBoard::clearForCursorMove() {
  if (currentAs<notice::Refused>() != nullptr || currentAs<notice::Forbidden>() != nullptr ||
      currentAs<notice::Lines>() != nullptr) {
    clear();
  }
}

void NoticeBoard::commandDone() {
  const bool fresh = std::exchange(fresh_, false);
  observers_.notify([fresh](NoticeObserver& observer) { observer.onCommandDone(fresh); });
}

}  // namespace gomoku
