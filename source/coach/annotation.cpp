#include <algorithm>

#include "gomoku/coach/game_review.hpp"

namespace gomoku {
namespace {

void setProperty(Notes& notes, const std::string& name, const std::string& value) {
  std::erase_if(notes.others, [&](const Property& each) { return each.name == name; });
  notes.others.push_back({name, {value}});
}

/// Follows the moves that the tree has already, and returns the first node of the line. Below the
/// game's last move it would lengthen the game, so it is left out there.
NodeId addLine(GameTree& tree, NodeId node, Stone side, const std::vector<Point>& points) {
  NodeId first = GameTree::kNone;
  const NodeId firstNew = tree.nodeCount();
  for (const Point point : points) {
    const std::vector<NodeId> children = tree.children(node);
    const auto known = std::ranges::find(children, Move{side, point},
                                         [&](NodeId child) { return tree.move(child); });
    if (children.empty() && node < firstNew) {
      break;
    }
    node = known != children.end() ? *known : tree.addChild(node);
    tree.setMove(node, {side, point});
    first = first == GameTree::kNone ? node : first;
    side = opponentOf(side);
  }
  return first;
}

}  // namespace

GameTree annotated(GameTree tree, const GameReview& review, const ReviewComments& comments) {
  if (review.hasSlippedAway()) {
    tree.editNotes(review.moves().back().node).addToComment(comments.onGameThatSlippedAway(review));
  }
  for (const MoveReview& move : review.moves()) {
    if (move.verdict == Verdict::Ok) {
      continue;
    }
    Notes& notes = tree.editNotes(move.node);
    notes.addToComment(comments.onMove(move));
    setProperty(notes, "BM", move.verdict == Verdict::Mistake ? "1" : "2");
    if (const std::vector<Point>& better = move.finding->better; !better.empty()) {
      setProperty(tree.editNotes(addLine(tree, move.parent, move.side(), better)), "TE", "1");
    }
    addLine(tree, move.node, opponentOf(move.side()), move.finding->expected);
  }
  return tree;
}

}  // namespace gomoku
