#pragma once

#include <optional>
#include <vector>

#include "gomoku/model/game/tree_edit.hpp"
#include "gomoku/model/rules/opening.hpp"

namespace gomoku {

/// Where the player is in a tree.
struct Place {
  NodeId shown = GameTree::kRoot;
  /// At or below `shown`; it says which variations lie ahead.
  NodeId end = GameTree::kRoot;

  friend bool operator==(const Place&, const Place&) = default;
};

/// A game's tree, the line through it that is being followed, and the step of that line on show.
/// Empty nodes are passed over, and illegal moves are kept in the tree but never reached.
class Timeline {
 public:
  explicit Timeline(Variant variant = {}) : Timeline(GameTree(variant)) {}

  /// Stands at the last legal step of the main line.
  explicit Timeline(GameTree tree);

  const GameTree& tree() const { return tree_; }
  const Position& position() const { return position_; }
  Position positionAt(int depth) const;
  const Opening& opening() const { return opening_; }
  Opening openingAt(int depth) const;

  /// Set-up stones may stand where an opening rule wants a stone, so the rule ends where they come.
  bool setsUpStonesInOpening() const;

  /// The colour held by the player who has to act.
  Stone actor() const { return opening_.actor(position_); }

  /// The root is at depth 0.
  int depth() const { return depth_; }
  int length() const { return static_cast<int>(line_.size()) - 1; }
  bool isAtEnd() const { return depth_ == length(); }
  NodeId nodeAt(int depth) const { return line_[depth].node; }
  NodeId node() const { return nodeAt(depth_); }
  const Notes& notes() const { return tree_.notes(node()); }
  Place place() const { return {node(), line_.back().node}; }

  /// These are about the whole line that is being followed, also its steps ahead.
  bool isOnMainLine() const;
  bool passesThrough(NodeId node) const;

  /// How the game has ended in the position on show, also where only its heading says so.
  std::optional<Result> result() const;

  /// No stone, comment or anything else has been put into the tree.
  bool isBlank() const;

  /// The steps that can stand at `depth` on this line, the line's own among them.
  std::vector<NodeId> alternativesAt(int depth) const;
  bool branchesAt(int depth) const { return line_[depth].hasAlternatives; }

  /// The nearest depth, at or before the current one, at which there is a choice of steps.
  std::optional<int> lastBranch() const;

  /// The child of the step before that leads to the step at `depth`: itself, or an empty node.
  NodeId entryTo(int depth) const;

  void goTo(int depth);

  /// Goes as far towards `place` as its moves are legal, and follows the main line from its end.
  void show(Place place);

  /// Follows the action if the tree has it here, and otherwise adds it, with `details`, as the last
  /// variation. A stone requires an empty point. With `ahead`, it goes before the variation that
  /// was being followed. Returns whether the tree has changed.
  bool play(const Action& action, bool ahead, const std::vector<Property>& details = {});

  /// Shows `place` afterwards, and returns the edit that undoes this one.
  TreeEdit edit(TreeEdit edit, Place place);

 private:
  struct LineStep {
    NodeId node = GameTree::kRoot;
    bool hasAlternatives = false;
  };

  void addStep(const Action& action, bool hasAlternatives, const std::vector<Property>& details);
  std::vector<NodeId> legalStepsAfter(NodeId node, const Position& position) const;

  GameTree tree_;
  std::vector<LineStep> line_;
  int depth_ = 0;
  Position position_;
  Opening opening_;
};

}  // namespace gomoku
