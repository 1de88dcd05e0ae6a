#pragma once

#include <optional>

#include "tools/puzzles/reading.hpp"

/// Turns a position from a game into a fair puzzle. Each of these may throw TooDeep.
namespace gomoku::tuning {

/// Takes away stones until each one that is left matters to the idea, its length or its answers.
Reading withoutIdleStones(engine::Engine& engine, Reading reading);

/// Keeps the stones that the opponent's threat needs, and as few of the defender's as make every
/// move that stops it a good one. Nothing if the side to move faces no brief win.
std::optional<Reading> composeDefence(engine::Engine& engine, const Position& position);

/// Gives the opponent an open three far from the other stones, so that only fours can win. Nothing
/// if there is no room for it.
std::optional<Position> underDistantThreat(const Position& position);

/// Every way to give the side to move one more stone near the others, the nearest first.
std::vector<Position> withAnotherStone(const Position& position);

}  // namespace gomoku::tuning
