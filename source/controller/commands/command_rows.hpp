#pragma once

#include <vector>

#include "gomoku/controller/commands.hpp"

/// The parts of the command table, in the order in which the menus and the help list them.
namespace gomoku {

std::vector<CommandRow> gameCommands();
std::vector<CommandRow> coachCommands();
std::vector<CommandRow> studyCommands();
std::vector<CommandRow> helpCommands();

}  // namespace gomoku
