#include "gomoku/model/game/tree_edit.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {
namespace {

/// The child of `parent` that does what the other tree's node does; a new one if none does.
NodeId twinBelow(GameTree& tree, NodeId parent, const GameTree& other, NodeId from) {
  const auto action = other.action(from);
  const Notes& notes = other.notes(from);
  // No position has more moves than this, and a longer search would make merging quadratic.
  int left = 2 * Board::kMaxSize * Board::kMaxSize;
  for (NodeId child = tree.firstChild(parent); child != GameTree::kNone && left-- > 0;
       child = tree.nextSibling(child)) {
    if (tree.action(child) == action && tree.notes(child).setup == notes.setup) {
      return child;
    }
  }
  const NodeId added = tree.addChild(parent);
  if (action) {
    tree.setAction(added, *action);
  }
  if (!notes.setup.empty() || notes.turn != Stone::None) {
    tree.editNotes(added) = {notes.setup, notes.turn};
  }
  return added;
}

void mergeNotes(Notes& notes, const Notes& other, bool withProperties) {
  notes.addToComment(other.comment);
  for (const Label& label : other.labels) {
    if (std::ranges::count(notes.labels, label.point, &Label::point) == 0) {
      notes.labels.push_back(label);
    }
  }
  for (const Property& property : other.others) {
    if (withProperties && std::ranges::count(notes.others, property.name, &Property::name) == 0) {
      notes.others.push_back(property);
    }
  }
}

}  // namespace

TreeEdit applyEdit(GameTree& tree, TreeEdit edit) {
  if (auto* const comment = std::get_if<SetComment>(&edit)) {
    std::swap(tree.editNotes(comment->node).comment, comment->text);
    return edit;
  }
  if (auto* const notes = std::get_if<SetNotes>(&edit)) {
    std::swap(tree.editNotes(notes->node), notes->notes);
    return edit;
  }
  if (auto* const whole = std::get_if<GameTree>(&edit)) {
    std::swap(tree, *whole);
    return edit;
  }
  auto& steps = std::get<Rearrangement>(edit);
  changeMainLine(tree, [&] {
    for (auto& [node, index] : steps) {
      tree.setChildIndex(node, std::exchange(index, tree.childIndex(node)));
    }
  });
  std::ranges::reverse(steps);
  return edit;
}

Rearrangement promotionOf(const GameTree& tree, NodeId node) {
  Rearrangement steps;
  for (; node != GameTree::kRoot; node = tree.parent(node)) {
    if (tree.firstChild(tree.parent(node)) != node) {
      steps.push_back({node, 0});
    }
  }
  return steps;
}

GameTree lineOnly(GameTree tree, NodeId node) {
  applyEdit(tree, promotionOf(tree, node));
  GameTree line(tree.variant());
  line.editInfo() = tree.info();
  for (NodeId from = GameTree::kRoot; from != GameTree::kNone; from = tree.firstChild(from)) {
    const NodeId copy = from == GameTree::kRoot ? from : line.addChild(line.nodeCount() - 1);
    if (const auto action = tree.action(from)) {
      line.setAction(copy, *action);
    }
    line.editNotes(copy) = tree.notes(from);
  }
  return line;
}

void merge(GameTree& tree, const GameTree& other) {
  // Set-up stones make another position of the root, so such a tree goes below it.
  NodeId top = GameTree::kRoot;
  if (const Notes& root = other.notes(top); root.setup != tree.notes(top).setup) {
    std::vector<Placement> setup = tree.notes(top).setup;
    for (Placement& placement : setup) {
      placement.stone = Stone::None;
    }
    setup.insert(setup.end(), root.setup.begin(), root.setup.end());
    top = tree.addChild(top);
    tree.editNotes(top) = {setup, root.turn};
  }
  std::vector<NodeId> twins(other.nodeCount(), top);
  for (NodeId from = GameTree::kRoot; from != GameTree::kNone; from = other.nextBelow(from)) {
    twins[from] =
        from == GameTree::kRoot ? top : twinBelow(tree, twins[other.parent(from)], other, from);
    if (other.notes(from) != Notes()) {
      mergeNotes(tree.editNotes(twins[from]), other.notes(from), from != GameTree::kRoot);
    }
  }
}

void changeMainLine(GameTree& tree, const std::function<void()>& change) {
  const MainLine before = replayMainLine(tree);
  change();
  const MainLine after = replayMainLine(tree);
  GameInfo& info = tree.editInfo();
  if (!info.result || info.result->isOnBoard() || info.result == resultOf(before.position)) {
    info.result = resultOf(after.position);
  }
  if (before.isSwapped != after.isSwapped) {
    std::swap(info.black, info.white);
  }
}

}  // namespace gomoku
