#include "gomoku/model/game/merge.hpp"

#include <algorithm>
#include <utility>

namespace gomoku {
namespace {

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

NodeId lastNodeOfMainLine(const GameTree& tree) {
  NodeId node = GameTree::kRoot;
  while (tree.firstChild(node) != GameTree::kNone) {
    node = tree.firstChild(node);
  }
  return node;
}

class TreeMerger {
 public:
  TreeMerger(GameTree& tree, const GameTree& other, MainLineEnd end)
      : tree_(tree),
        other_(other),
        firstNewNode_(tree.nodeCount()),
        fixedEnd_(end == MainLineEnd::Stays ? lastNodeOfMainLine(tree) : GameTree::kNone) {}

  TreeEdit run(std::optional<NodeId> under) {
    // For each node of the other tree, the node of ours that stands for the same position.
    std::vector<NodeId> twins(other_.nodeCount());
    twins[GameTree::kRoot] = under ? *under : twinOfRoot();
    for (NodeId from = GameTree::kRoot; from != GameTree::kNone; from = other_.nextBelow(from)) {
      if (from != GameTree::kRoot) {
        twins[from] = twinBelow(twins[other_.parent(from)], from);
      }
      copyNotes(twins[from], from);
    }
    std::ranges::reverse(inverse_);
    return std::move(inverse_);
  }

 private:
  NodeId addChild(NodeId parent) {
    const NodeId added = tree_.addChild(parent);
    if (parent < firstNewNode_) {
      inverse_.emplace_back(SetChildIndex{added, std::nullopt});
    }
    return added;
  }

  /// Other set-up stones make another position, so a tree that has them goes below our root.
  NodeId twinOfRoot() {
    const Notes& theirs = other_.notes(GameTree::kRoot);
    std::vector<Placement> setup = tree_.notes(GameTree::kRoot).setup;
    if (theirs.setup == setup) {
      return GameTree::kRoot;
    }
    for (Placement& placement : setup) {
      placement.stone = Stone::None;
    }
    setup.insert(setup.end(), theirs.setup.begin(), theirs.setup.end());
    const NodeId added = addChild(GameTree::kRoot);
    tree_.editNotes(added) = {.setup = setup, .turn = theirs.turn};
    return added;
  }

  /// The child of `parent` that does what the other tree's node does; a new one if none does.
  NodeId twinBelow(NodeId parent, NodeId from) {
    // No position has more moves than this, and a longer search would make merging quadratic.
    constexpr int kMostSiblings = 2 * Board::kMaxSize * Board::kMaxSize;
    const auto action = other_.action(from);
    const Notes& notes = other_.notes(from);
    const bool goesOn = other_.firstChild(from) != GameTree::kNone;
    NodeId child = tree_.firstChild(parent);
    for (int seen = 0; child != GameTree::kNone && seen < kMostSiblings; ++seen) {
      const bool isSameStep =
          tree_.action(child) == action && tree_.notes(child).setup == notes.setup;
      const bool wouldLengthenMainLine = goesOn && child == fixedEnd_;
      if (isSameStep && !wouldLengthenMainLine) {
        return child;
      }
      child = tree_.nextSibling(child);
    }
    const NodeId added = addChild(parent);
    if (action) {
      tree_.setAction(added, *action);
    }
    if (!notes.setup.empty() || notes.turn != Stone::None) {
      tree_.editNotes(added) = {.setup = notes.setup, .turn = notes.turn};
    }
    return added;
  }

  void copyNotes(NodeId twin, NodeId from) {
    if (other_.notes(from) == Notes()) {
      return;
    }
    Notes merged = tree_.notes(twin);
    // The properties of a root describe its own record, and are not true of ours.
    mergeNotes(merged, other_.notes(from), from != GameTree::kRoot);
    if (merged == tree_.notes(twin)) {
      return;
    }
    std::swap(tree_.editNotes(twin), merged);
    if (twin < firstNewNode_) {
      inverse_.emplace_back(SetNotes{twin, std::move(merged)});
    }
  }

  GameTree& tree_;
  const GameTree& other_;
  NodeId firstNewNode_;
  /// The node that must not get a child, or kNone.
  NodeId fixedEnd_;
  TreeEdit inverse_;
};

}  // namespace

TreeEdit merge(GameTree& tree, const GameTree& other, MainLineEnd end,
               std::optional<NodeId> under) {
  return TreeMerger(tree, other, end).run(under);
}

}  // namespace gomoku
