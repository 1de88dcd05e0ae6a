#include "gomoku/controller/document/navigator.hpp"

#include <algorithm>

namespace gomoku {
namespace {

int indexAmong(const std::vector<NodeId>& alternatives, NodeId node) {
  return static_cast<int>(std::ranges::find(alternatives, node) - alternatives.begin());
}

int movesFrom(const GameTree& tree, NodeId top) {
  int moves = 0;
  for (NodeId node = top; node != GameTree::kNone; node = tree.nextBelow(node, top)) {
    moves += tree.move(node) ? 1 : 0;
  }
  return moves;
}

}  // namespace

void Navigator::goTo(int depth) {
  document_.goTo(depth);
  notices_.post(placeNotice(document_.timeline()));
}

void Navigator::show(NodeId node) {
  document_.show({node, node});
  notices_.post(placeNotice(document_.timeline()));
}

std::map<Point, NodeId> nextMoves(const Timeline& timeline) {
  std::map<Point, NodeId> moves;
  for (const NodeId step : stepsAfter(timeline.tree(), timeline.node())) {
    if (const auto move = timeline.tree().move(step);
        move && move->point && !illegalMoveIn(timeline.tree(), step, timeline.position())) {
      moves.try_emplace(*move->point, step);
    }
  }
  return moves;
}

void Navigator::cycleVariation(int offset) {
  const Timeline& timeline = document_.timeline();
  const auto branch = timeline.lastBranch();
  if (!branch) {
    notices_.post(notice::Plain::NoVariation);
    return;
  }
  const std::vector<NodeId> alternatives = timeline.alternativesAt(*branch);
  const int count = static_cast<int>(alternatives.size());
  chooseVariation((indexAmong(alternatives, timeline.nodeAt(*branch)) + count + offset) % count);
}

void Navigator::chooseVariation(int index) {
  const Timeline& timeline = document_.timeline();
  if (const auto branch = timeline.lastBranch()) {
    const NodeId chosen = timeline.alternativesAt(*branch).at(index);
    document_.show({chosen, chosen == timeline.nodeAt(*branch) ? timeline.place().end : chosen});
    notices_.post(placeNotice(timeline));
  }
}

void Navigator::deleteVariation() {
  const Timeline& timeline = document_.timeline();
  const GameTree& tree = timeline.tree();
  const auto branch = timeline.lastBranch();
  if (!branch) {
    notices_.post(notice::Plain::NoVariation);
    return;
  }
  // Empty nodes that led only here would be left as a variation with nothing in it.
  const NodeId before = timeline.nodeAt(*branch - 1);
  NodeId top = timeline.nodeAt(*branch);
  while (tree.parent(top) != before && tree.children(tree.parent(top)).size() == 1) {
    top = tree.parent(top);
  }
  const notice::VariationDeleted news{movesFrom(tree, top), promotionOf(tree, top).empty()};
  document_.apply({SetChildIndex{top, std::nullopt}}, EditKind::Variations,
                  {.shown = before, .end = before});
  notices_.post(news);
}

void Navigator::promoteVariation() {
  if (document_.timeline().isOnMainLine()) {
    notices_.post(notice::Plain::AlreadyMainLine);
    return;
  }
  const Place place = document_.timeline().place();
  document_.apply(promotionOf(document_.game().tree(), place.end), EditKind::Variations, place);
  notices_.post(notice::Plain::Promoted);
}

notice::Reached placeNotice(const Timeline& timeline) {
  const std::vector<NodeId> alternatives = timeline.alternativesAt(timeline.depth());
  return {.number = timeline.position().moveCount(),
          .action = timeline.tree().action(timeline.node()),
          .atStart = timeline.depth() == 0,
          .variation = indexAmong(alternatives, timeline.node()) + 1,
          .variations = static_cast<int>(alternatives.size()),
          .comment = timeline.notes().comment,
          .mark = moveMarkIn(timeline.notes())};
}

}  // namespace gomoku
