#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::engine {

/// Stones close together, mostly near the centre and sometimes by an edge. Requires eight at most.
Position randomStones(Variant variant, int count, Random& random);

/// The most even of many sets of random stones: all are searched a little, the better ones more.
Position balancedOpening(Engine& engine, Variant variant, int count, const SearchLimits& limits,
                         Random& random);

/// Whether to answer Swap2's three stones with two more. If neither colour is clearly the better,
/// the choice is worth little, and half the time it is passed back for the sake of variety.
bool passesChoiceBack(Score scoreOfThreeStones, Random& random);

/// The stones to add in Swap2: three on an empty board, and after three or five White's move, or
/// none to take Black. After three it may also add two, and so pass the choice back.
std::vector<Point> swap2Stones(Engine& engine, const Position& position, const SearchLimits& limits,
                               Random& random);

}  // namespace gomoku::engine
