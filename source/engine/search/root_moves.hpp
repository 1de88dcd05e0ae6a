#pragma once

#include <vector>

#include "gomoku/engine/network/policy.hpp"

namespace gomoku::engine {

/// The moves to bestMove from, likeliest first; never none while a legal point is left. A five or a
/// forced block stands alone.
std::vector<RatedMove> rootMoves(const SearchBoard& board, const Policy& policy);

}  // namespace gomoku::engine
