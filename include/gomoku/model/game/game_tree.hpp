#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/model/game/result.hpp"
#include "gomoku/model/rules/opening_rule.hpp"

namespace gomoku {

struct Move {
  Stone stone = Stone::None;
  /// Nothing for a pass. In a record the point may be off the board or taken.
  std::optional<Point> point;

  friend bool operator==(const Move&, const Move&) = default;
};

struct Placement {
  Stone stone = Stone::None;
  Point point;

  friend bool operator==(const Placement&, const Placement&) = default;
};

struct Label {
  Point point;
  std::string text;

  friend bool operator==(const Label&, const Label&) = default;
};

/// Something in a record that the game does not use, kept so that saving loses nothing.
struct Property {
  std::string name;
  std::vector<std::string> values;

  friend bool operator==(const Property&, const Property&) = default;
};

/// All that a node holds besides its move. Text is UTF-8.
struct Notes {
  /// As a further paragraph, unless the comment says it already.
  void addToComment(const std::string& text) {
    if (comment.find(text) == std::string::npos) {
      comment += (comment.empty() ? "" : "\n\n") + text;
    }
  }

  /// Put down before the node's move; Stone::None clears a point.
  std::vector<Placement> setup;
  /// Who moves after this node, where the record says so.
  Stone turn = Stone::None;
  std::string comment;
  std::vector<Label> labels;
  std::vector<Property> others;

  friend bool operator==(const Notes&, const Notes&) = default;
};

struct GameInfo {
  /// The players, by the colours that they hold after the main line's swaps.
  std::string black;
  std::string white;
  /// As the record writes it.
  std::string date;
  /// Of the main line.
  std::optional<Result> result;
  /// The record named no rule, so the variant's must not be saved as a fact.
  bool ruleIsGuessed = false;
  OpeningRule opening = OpeningRule::Free;

  friend bool operator==(const GameInfo&, const GameInfo&) = default;
};

using NodeId = std::uint32_t;

/// A game with its variations. A node's first child continues the main line. The nodes lie in one
/// array, so that neither depth nor width ever calls for recursion.
class GameTree {
 public:
  static constexpr NodeId kRoot = 0;
  static constexpr NodeId kNone = std::numeric_limits<NodeId>::max();

  explicit GameTree(Variant variant = {}) : variant_(variant), nodes_(1) {}

  Variant variant() const { return variant_; }
  void setVariant(Variant variant) { variant_ = variant; }

  const GameInfo& info() const { return info_; }
  GameInfo& editInfo() { return info_; }

  /// Also the id of the next node to be added.
  NodeId nodeCount() const { return static_cast<NodeId>(nodes_.size()); }

  NodeId parent(NodeId node) const { return nodes_[node].parent; }
  NodeId firstChild(NodeId node) const { return nodes_[node].firstChild; }
  NodeId nextSibling(NodeId node) const { return nodes_[node].nextSibling; }
  std::vector<NodeId> children(NodeId node) const;

  /// The node that follows in a depth-first walk of `top` and all below it, or kNone.
  NodeId nextBelow(NodeId node, NodeId top = kRoot) const;

  /// The root never has one.
  std::optional<Action> action(NodeId node) const;
  void setAction(NodeId node, const Action& action);

  /// The action, if it is a stone or a pass.
  std::optional<Move> move(NodeId node) const;
  void setMove(NodeId node, Move move);

  const Notes& notes(NodeId node) const;
  Notes& editNotes(NodeId node);

  bool isEmpty(NodeId node) const;

  /// Adds a last child in constant time.
  NodeId addChild(NodeId parent);

  /// The node's place among its parent's children; nothing if it is cut off.
  std::optional<int> childIndex(NodeId node) const;

  /// False if the node, or any above it, is cut off.
  bool isAttached(NodeId node) const;

  /// With no index, cuts off the node and all below it. They keep their ids, and can be put back.
  void setChildIndex(NodeId node, std::optional<int> index);

 private:
  struct Node {
    NodeId parent = kNone;
    NodeId firstChild = kNone;
    NodeId lastChild = kNone;
    NodeId nextSibling = kNone;
    /// An index into notes_, since most nodes have none.
    std::uint32_t notes = kNone;
    Stone stone = Stone::None;
    ActionKind kind = ActionKind::Place;
    /// Or the number declared.
    std::int8_t column = 0;
    std::int8_t row = 0;
  };

  Variant variant_;
  GameInfo info_;
  std::vector<Node> nodes_;
  std::vector<Notes> notes_;
};

}  // namespace gomoku
