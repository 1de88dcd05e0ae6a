#pragma once

#include <functional>

#include "gomoku/engine/engine.hpp"

namespace gomoku {

/// Reports the best lines after each depth, until it is stopped or has decided them all. Unlike a
/// search for a move, it looks on past a forced move, and brings in a win that the solver proves.
void analysePosition(engine::Engine& engine, const Position& position, int lines,
                     const engine::StopFlag* stop,
                     const std::function<void(const engine::Analysis&)>& report);

/// The winner's moves to the five, for a score that is decided.
int movesToEnd(engine::Score score);

}  // namespace gomoku
