#include "gomoku/model/game/game_tree.hpp"

#include <algorithm>
#include <cassert>

namespace gomoku {

std::vector<NodeId> GameTree::children(NodeId node) const {
  std::vector<NodeId> all;
  for (NodeId child = firstChild(node); child != kNone; child = nextSibling(child)) {
    all.push_back(child);
  }
  return all;
}

NodeId GameTree::nextBelow(NodeId node, NodeId top) const {
  if (firstChild(node) != kNone) {
    return firstChild(node);
  }
  while (node != top && nextSibling(node) == kNone) {
    node = parent(node);
  }
  return node == top ? kNone : nextSibling(node);
}

std::optional<Action> GameTree::action(NodeId node) const {
  const Node& held = nodes_[node];
  if (held.stone == Stone::None) {
    return std::nullopt;
  }
  return held.kind == ActionKind::Declare
             ? Action{.kind = held.kind, .colour = held.stone, .number = held.column}
             : Action{held.kind, held.stone, {held.column, held.row}};
}

void GameTree::setAction(NodeId node, const Action& action) {
  // A point that is far off the board stays off it.
  const auto narrow = [](int line) { return static_cast<std::int8_t>(std::clamp(line, -99, 99)); };
  Node& held = nodes_[node];
  held.stone = action.colour;
  held.kind = action.kind;
  held.column = narrow(action.kind == ActionKind::Declare ? action.number : action.point.column);
  held.row = narrow(action.point.row);
}

std::optional<Move> GameTree::move(NodeId node) const {
  const auto held = action(node);
  if (!held || !held->isMove()) {
    return std::nullopt;
  }
  return Move{held->colour, held->isPass() ? std::nullopt : std::optional(held->point)};
}

void GameTree::setMove(NodeId node, Move move) {
  setAction(node, {move.point ? ActionKind::Place : ActionKind::Pass, move.stone,
                   move.point.value_or(Point())});
}

const Notes& GameTree::notes(NodeId node) const {
  static const Notes none;
  return nodes_[node].notes == kNone ? none : notes_[nodes_[node].notes];
}

Notes& GameTree::editNotes(NodeId node) {
  std::uint32_t& index = nodes_[node].notes;
  if (index == kNone) {
    index = static_cast<std::uint32_t>(notes_.size());
    notes_.emplace_back();
  }
  return notes_[index];
}

bool GameTree::isEmpty(NodeId node) const {
  return nodes_[node].stone == Stone::None &&
         (nodes_[node].notes == kNone || notes(node) == Notes());
}

NodeId GameTree::addChild(NodeId parent) {
  const NodeId child = nodeCount();
  nodes_.push_back({.parent = parent});
  Node& above = nodes_[parent];
  (above.lastChild == kNone ? above.firstChild : nodes_[above.lastChild].nextSibling) = child;
  above.lastChild = child;
  return child;
}

std::optional<int> GameTree::childIndex(NodeId node) const {
  int index = 0;
  for (NodeId child = firstChild(parent(node)); child != kNone;
       child = nextSibling(child), ++index) {
    if (child == node) {
      return index;
    }
  }
  return std::nullopt;
}

bool GameTree::isAttached(NodeId node) const {
  for (; node != kRoot; node = parent(node)) {
    if (!childIndex(node)) {
      return false;
    }
  }
  return true;
}

void GameTree::setChildIndex(NodeId node, std::optional<int> index) {
  assert(node != kRoot);
  std::vector<NodeId> order = children(parent(node));
  std::erase(order, node);
  if (index) {
    order.insert(order.begin() + std::clamp<std::ptrdiff_t>(*index, 0, std::ssize(order)), node);
  }
  Node& above = nodes_[parent(node)];
  NodeId* link = &above.firstChild;
  for (const NodeId child : order) {
    *link = child;
    link = &nodes_[child].nextSibling;
  }
  *link = kNone;
  above.lastChild = order.empty() ? kNone : order.back();
}

}  // namespace gomoku
