#pragma once

#include <cstdint>
#include <iosfwd>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::tuning {

/// Prints `count` proved puzzles of each grade under each rule, as coach/puzzles.inc holds them.
/// Each comes from another game of the engine against itself at `nodes` a move.
void minePuzzles(engine::Engine& engine, int count, std::uint64_t nodes, engine::Random& random,
                 std::ostream& out);

}  // namespace gomoku::tuning
