#pragma once

#include <chrono>
#include <string>

#include "gomoku/engine/engine.hpp"

/// A search's progress as the protocol shows it. Neither text ends with a line end.
namespace gomoku::gomocup {

/// Rapfi's form: for each line of play, a block from "INFO PV 0" to "INFO PV DONE".
std::string infoBlocks(const engine::Analysis& analysis, int size,
                       std::chrono::duration<double> time);

/// A MESSAGE for each line of play.
std::string messageLines(const engine::Analysis& analysis, int size);

}  // namespace gomoku::gomocup
