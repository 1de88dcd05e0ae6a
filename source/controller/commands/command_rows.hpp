#pragma once

#include <vector>

#include "gomoku/controller/commands.hpp"

/// The parts of the command table, in the order in which the menus and the help list them.
namespace gomoku {

std::vector<CommandRow> cursorCommands();
std::vector<CommandRow> gameCommands();
std::vector<CommandRow> editCommands();
std::vector<CommandRow> boardCommands();
std::vector<CommandRow> learnCommands();
std::vector<CommandRow> studyCommands();
std::vector<CommandRow> helpCommands();

/// Whether a practice game could begin from the position on show.
bool canPlayOn(const Controller& app);

}  // namespace gomoku
