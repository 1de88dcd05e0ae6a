#pragma once

#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// Turns or mirrors each line of `other` so that it follows a line of `tree` for as long as it can.
/// A line that fits as it stands, or in no way, stays as it is. Requires boards of one size.
GameTree alignedWith(const GameTree& tree, GameTree other);

}  // namespace gomoku
