#pragma once

#include <vector>

#include "gomoku/engine/search/limits.hpp"
#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {

/// The moves to choose from, the best pattern first; never none while a legal point is left. A five
/// or a forced block stands alone.
std::vector<RatedMove> rootMoves(const SearchBoard& board);

/// Where the opponent threatens a VCF, leaves only the moves that parry it, if any does.
void keepParries(SearchBoard& board, std::vector<RatedMove>& moves, NodeCounter& counter);

}  // namespace gomoku::engine
