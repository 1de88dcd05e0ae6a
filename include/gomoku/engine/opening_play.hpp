#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/model/rules/opening.hpp"

namespace gomoku::engine {

/// What to do at the opening's turn, which it must have. Before the opponent may swap it keeps the
/// game even, and otherwise it seeks its own gain. A seed repeats its choices.
Action openingAction(Engine& engine, const Position& position, const Opening& opening, int seed,
                     const StopFlag* stop = nullptr);

}  // namespace gomoku::engine
