#pragma once

#include <optional>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/model/rules/position.hpp"

namespace gomoku {

/// A recorded move that cannot be played. The tree keeps it, but play never passes it.
struct IllegalMove {
  /// Counted from 1.
  int number = 0;
  Point point;
  Refusal reason = Refusal::Occupied;

  friend bool operator==(const IllegalMove&, const IllegalMove&) = default;
};

/// Applies a node's setup, move and turn. A forbidden move is played, and loses. If the move is
/// illegal, the position is left as it was.
std::optional<IllegalMove> applyNode(const GameTree& tree, NodeId node, Position& position);

struct MainLine {
  /// After the last legal move.
  Position position;
  std::optional<IllegalMove> stop;
};

MainLine replayMainLine(const GameTree& tree, Variant variant);

}  // namespace gomoku
