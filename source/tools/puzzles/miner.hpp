#pragma once

#include <iosfwd>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::tuning {

/// Prints coach/puzzles.inc anew. It keeps every puzzle of the course under its id, and makes it
/// fair if it is not. Then it takes more from so many games between the levels, for the ideas that
/// have too few.
void minePuzzles(engine::Engine& engine, int games, engine::Random& random, std::ostream& out,
                 std::ostream& log);

}  // namespace gomoku::tuning
