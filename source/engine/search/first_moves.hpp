#pragma once

#include <vector>

#include "gomoku/engine/network/policy.hpp"

namespace gomoku::engine {

/// The moves to choose from, likeliest first; never none while a legal point is left. A five or a
/// forced block stands alone.
std::vector<RatedMove> firstMoves(const Field& field, const Policy& policy);

}  // namespace gomoku::engine
