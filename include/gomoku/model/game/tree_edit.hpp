#pragma once

#include <cstdint>
#include <functional>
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

struct SetNotes {
  NodeId node;
  Notes notes;
};

/// A whole tree takes the place of one whose nodes it holds under the same ids.
using TreeEdit = std::variant<SetComment, Rearrangement, SetNotes, GameTree>;

/// In the order of TreeEdit's alternatives.
enum class EditKind : std::uint8_t { Comment, Variations, Notes, Tree };

/// Returns the edit that undoes it.
TreeEdit applyEdit(GameTree& tree, TreeEdit edit);

/// Makes the line through `node` the main one. Empty if it is already.
Rearrangement promotionOf(const GameTree& tree, NodeId node);

/// The line through `node` alone, with its notes.
GameTree lineOnly(GameTree tree, NodeId node);

/// Adds the other tree's lines where they are new, and its comments and labels where they differ.
void merge(GameTree& tree, const GameTree& other);

/// Makes a change, and has the names and the result follow the main line. A result that only the
/// record's heading gave stays.
void changeMainLine(GameTree& tree, const std::function<void()>& change);

}  // namespace gomoku
