#pragma once

#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/notice_board.hpp"

namespace gomoku {

/// Walks and prunes a game's variations, and says what came of it.
class Review {
 public:
  Review(Document& document, NoticeBoard& notices) : document_(document), notices_(notices) {}

  void goTo(int depth);
  void step(int offset) { goTo(document_.timeline().depth() + offset); }

  /// These act on the last branch up to the move on show. Cycling goes round and round.
  void cycleVariation(int offset);
  void chooseVariation(int index);
  void deleteVariation();

  bool isOnMainLine() const;
  void promoteVariation();

 private:
  Document& document_;
  NoticeBoard& notices_;
};

/// Which move is on show, and which variation it is.
notice::Reached placeNotice(const Timeline& timeline);

}  // namespace gomoku
