#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "gomoku/model/rules/variant.hpp"

namespace gomoku {

/// A stone on a point. In a record the point may be off the board or taken.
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
  /// Put down before the node's move; Stone::None clears a point.
  std::vector<Placement> setup;
  /// Who moves after this node, where the record says so.
  Stone turn = Stone::None;
  std::string comment;
  std::vector<Label> labels;
  std::vector<Property> others;

  friend bool operator==(const Notes&, const Notes&) = default;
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

  NodeId parent(NodeId node) const { return nodes_[node].parent; }
  NodeId firstChild(NodeId node) const { return nodes_[node].firstChild; }
  NodeId nextSibling(NodeId node) const { return nodes_[node].nextSibling; }
  std::vector<NodeId> children(NodeId node) const;

  /// The root never has one.
  std::optional<Placement> move(NodeId node) const;
  void setMove(NodeId node, Placement move) { nodes_[node].move = move; }

  const Notes& notes(NodeId node) const;
  Notes& editNotes(NodeId node) { return notes_[node]; }

  /// Adds a last child in constant time.
  NodeId addChild(NodeId parent);

  void makeFirstChild(NodeId node);

  /// Cuts off `node` and all below it. Other nodes keep their ids.
  void remove(NodeId node);

 private:
  struct Node {
    NodeId parent = kNone;
    NodeId firstChild = kNone;
    NodeId lastChild = kNone;
    NodeId nextSibling = kNone;
    Placement move;
  };

  void relink(NodeId parent, const std::vector<NodeId>& children);

  Variant variant_;
  std::vector<Node> nodes_;
  /// Apart from the nodes, since most have none.
  std::unordered_map<NodeId, Notes> notes_;
};

}  // namespace gomoku
