#include "gomoku/model/game/game_tree.hpp"

#include <cassert>

namespace gomoku {

std::vector<NodeId> GameTree::children(NodeId node) const {
  std::vector<NodeId> all;
  for (NodeId child = firstChild(node); child != kNone; child = nextSibling(child)) {
    all.push_back(child);
  }
  return all;
}

std::optional<Placement> GameTree::move(NodeId node) const {
  const Placement& move = nodes_[node].move;
  return move.stone == Stone::None ? std::nullopt : std::optional(move);
}

const Notes& GameTree::notes(NodeId node) const {
  static const Notes none;
  const auto found = notes_.find(node);
  return found == notes_.end() ? none : found->second;
}

NodeId GameTree::addChild(NodeId parent) {
  const auto child = static_cast<NodeId>(nodes_.size());
  nodes_.push_back({.parent = parent});
  Node& above = nodes_[parent];
  (above.lastChild == kNone ? above.firstChild : nodes_[above.lastChild].nextSibling) = child;
  above.lastChild = child;
  return child;
}

void GameTree::makeFirstChild(NodeId node) {
  assert(node != kRoot);
  std::vector<NodeId> order = children(parent(node));
  std::erase(order, node);
  order.insert(order.begin(), node);
  relink(parent(node), order);
}

void GameTree::remove(NodeId node) {
  assert(node != kRoot);
  std::vector<NodeId> order = children(parent(node));
  std::erase(order, node);
  relink(parent(node), order);
}

void GameTree::relink(NodeId parent, const std::vector<NodeId>& children) {
  NodeId* link = &nodes_[parent].firstChild;
  for (const NodeId child : children) {
    *link = child;
    link = &nodes_[child].nextSibling;
  }
  *link = kNone;
  nodes_[parent].lastChild = children.empty() ? kNone : children.back();
}

}  // namespace gomoku
