#pragma once

#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// Whether the main line gives away a game of Go whose header does not.
bool isPlayedLikeGo(const GameTree& game);

}  // namespace gomoku
