#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"
#include "gomoku/model/rules/symmetry.hpp"

namespace gomoku {

struct SetComment {
  NodeId node;
  std::string text;
};

struct SetNotes {
  NodeId node;
  Notes notes;
};

/// Promotes, deletes or restores a variation, as GameTree::setChildIndex does.
struct SetChildIndex {
  NodeId node;
  std::optional<int> index;
};

/// Adds a last child that has notes but no move. Its id will be the tree's present nodeCount().
struct AddStep {
  NodeId parent;
  Notes notes;
};

struct SetGameInfo {
  GameInfo info;
  Rule rule;
  /// The names are those of a main line in which the players have swapped colours.
  bool isSwapped = false;
};

/// Turns or mirrors the whole tree. The caller supplies `apply`, since marks on points are kept as
/// properties of a record, which the model does not read.
struct Transform {
  Symmetry symmetry;
  void (*apply)(GameTree& tree, Symmetry symmetry);
};

/// Whether a merge may add moves after the last one of the main line.
enum class MainLineEnd : std::uint8_t { MayGrow, Stays };

struct Merge {
  GameTree other;
  MainLineEnd end;
  /// The node that the other tree's root stands for, unless that is our root.
  std::optional<NodeId> under;
};

using EditStep =
    std::variant<SetComment, SetNotes, SetChildIndex, AddStep, SetGameInfo, Transform, Merge>;

/// Steps that are applied in order. Nodes keep their ids through every edit.
using TreeEdit = std::vector<EditStep>;

/// Returns the edit that undoes this one. That holds only what this one changed, so moves that are
/// added in the meantime survive it.
TreeEdit applyEdit(GameTree& tree, TreeEdit edit);

bool changesOnlyComments(const TreeEdit& edit);

/// The edit that makes the line through `node` the main one. It is empty if it is already.
TreeEdit promotionOf(const GameTree& tree, NodeId node);

/// The line through `node` alone, with its notes.
GameTree lineOnly(GameTree tree, NodeId node);

/// Makes a change, and has the names and the result follow the main line. A result that only the
/// record's header gave stays.
void changeMainLine(GameTree& tree, const std::function<void()>& change);

/// Brings the result in step with the main line's moves, unless only the header states it.
void recomputeResult(GameTree& tree);

}  // namespace gomoku
