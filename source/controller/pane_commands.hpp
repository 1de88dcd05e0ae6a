#pragma once

#include <vector>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The rows of the command table for the coach and the study board.
std::vector<CommandRow> paneCommands();

inline bool isUnfinished(const Controller& app) {
  return !app.game().position().isOver();
}

}  // namespace gomoku
