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

  /// Any node of the tree, as far as its moves are legal.
  void show(NodeId node);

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

/// The legal stones that follow the position on show in the tree, the line's own among them.
std::map<Point, NodeId> nextMoves(const Timeline& timeline);

/// Which move is on show, and which variation it is.
notice::Reached placeNotice(const Timeline& timeline);

}  // namespace gomoku
