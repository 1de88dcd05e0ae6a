#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

struct SetComment {
  NodeId node;
  std::string text;
};

/// As GameTree::setChildIndex.
struct SetChildIndex {
  NodeId node;
  std::optional<int> index;
};

/// Promotes, deletes or restores variations.
using Rearrangement = std::vector<SetChildIndex>;

using TreeEdit = std::variant<SetComment, Rearrangement>;

/// Returns the edit that undoes it.
TreeEdit applyEdit(GameTree& tree, TreeEdit edit);

/// Makes the line through `node` the main one. Empty if it is already.
Rearrangement promotionOf(const GameTree& tree, NodeId node);

/// Gives the tree the result that its main line ends in, unless it has one from off the board.
void updateResult(GameTree& tree);

}  // namespace gomoku
