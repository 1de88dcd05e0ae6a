#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::engine {

/// Stones close together, mostly near the centre and sometimes by an edge. Requires eight at most.
Position randomStones(Variant variant, int count, Random& random);

/// The most even of many sets of random stones: all are searched a little, the better ones more.
Position balancedOpening(Engine& engine, Variant variant, int count, const SearchLimits& limits,
                         Random& random);

/// The stones to add in Swap2: three on an empty board, and after three or five White's move, or
/// none to take Black. It never passes the choice back, which would gain nothing.
std::vector<Point> swap2Stones(Engine& engine, const Position& position, const SearchLimits& limits,
                               Random& random);

}  // namespace gomoku::engine
