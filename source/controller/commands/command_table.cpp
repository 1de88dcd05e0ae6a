#include <algorithm>

#include "controller/commands/command_rows.hpp"

namespace gomoku {

const std::vector<CommandRow>& commandTable() {
  static const std::vector<CommandRow> table = [] {
    std::vector<CommandRow> rows;
    for (const auto& part : {cursorCommands(), gameCommands(), editCommands(), boardCommands(),
                             learnCommands(), studyCommands(), helpCommands()}) {
      rows.insert(rows.end(), part.begin(), part.end());
    }
    return rows;
  }();
  return table;
}

const CommandRow& rowOf(Command command) {
  return *std::ranges::find(commandTable(), command, &CommandRow::command);
}

}  // namespace gomoku
