#pragma once

#include "gomoku/model/game/tree_edit.hpp"

namespace gomoku {

/// Adds the other tree's lines where they are new, and its comments and labels where they differ.
/// If the main line's end has to stay, a line that goes on from there becomes a variation which
/// repeats the last move. With `under`, the lines begin at that node. Returns the edit that takes
/// all of it out again.
TreeEdit merge(GameTree& tree, const GameTree& other, MainLineEnd end = MainLineEnd::MayGrow,
               std::optional<NodeId> under = {});

}  // namespace gomoku
