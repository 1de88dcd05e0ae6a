#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/model/rules/position.hpp"

namespace gomoku {

/// A game's tree, the line through it that is being followed, and the place on that line.
/// A step is a node that holds anything; empty nodes are passed over, and illegal moves are kept
/// in the tree but never reached.
class Timeline {
 public:
  /// For each depth at which a line leaves the first step, the index of the step it takes.
  using Route = std::map<int, int>;

  explicit Timeline(Variant variant = {}) : Timeline(GameTree(variant)) {}

  /// Stands at the last legal step of the main line.
  explicit Timeline(GameTree tree);

  const GameTree& tree() const { return tree_; }
  const Position& position() const { return position_; }
  Position positionAt(int depth) const;

  /// The root is at depth 0.
  int depth() const { return depth_; }
  int length() const { return static_cast<int>(line_.size()) - 1; }
  bool isAtEnd() const { return depth_ == length(); }
  NodeId nodeAt(int depth) const { return line_[depth]; }
  const Notes& notes() const { return tree_.notes(line_[depth_]); }

  /// No stone, comment or anything else has been put into the tree.
  bool isBlank() const;

  /// Rises with each change to the tree.
  int editCount() const { return editCount_; }

  void goTo(int depth);

  /// Follows the move if the tree has it here, and adds it otherwise. Requires an empty point.
  void play(Point point);

  /// The steps that can stand at `depth` on this line, the line's own among them.
  std::vector<NodeId> alternativesAt(int depth) const;
  bool branchesAt(int depth) const;

  /// The nearest depth, at or before the current one, at which there is a choice of steps.
  std::optional<int> lastBranch() const;

  /// Goes to one of alternativesAt(depth), and follows its main line from now on.
  void switchTo(int depth, NodeId alternative);

  /// Makes the line the main one.
  void promote();

  /// Cuts off the line's step at `depth` and all below it, and goes to the step before.
  void removeFrom(int depth);

  void setComment(std::string comment);

  Route route() const;

  /// Takes as much of `route` as the tree allows.
  void follow(const Route& route, int depth);

 private:
  std::vector<NodeId> stepsAfter(NodeId node) const;
  std::vector<NodeId> legalStepsAfter(NodeId node, const Position& position) const;
  void extendLine(const Route& route = {});

  GameTree tree_;
  std::vector<NodeId> line_{GameTree::kRoot};
  int depth_ = 0;
  Position position_;
  int editCount_ = 0;
};

}  // namespace gomoku
