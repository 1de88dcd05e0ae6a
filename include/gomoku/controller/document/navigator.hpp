#pragma once

#include <map>

#include "gomoku/controller/document/document.hpp"
#include "gomoku/controller/notice_board.hpp"

namespace gomoku {

/// Walks and prunes a game's variations, and says what came of it.
class Navigator {
 public:
  Navigator(Document& document, NoticeBoard& notices) : document_(document), notices_(notices) {}

  void goTo(int depth);
  void step(int offset) { goTo(document_.timeline().depth() + offset); }

  /// Shows any node of the tree, as far as the moves that lead to it are legal.
  void show(NodeId node);

  /// These act on the last branch up to the move on show. After the last variation comes the first.
  void cycleVariation(int offset);
  void chooseVariation(int index);
  void deleteVariation();

  void promoteVariation();

 private:
  Document& document_;
  NoticeBoard& notices_;
};

/// The legal stones that follow the position on show in the tree, the line's own among them.
std::map<Point, NodeId> nextMoves(const Timeline& timeline);

/// Which move is on show, and which variation it is.
notice::Reached placeNotice(const Timeline& timeline);

}  // namespace gomoku
