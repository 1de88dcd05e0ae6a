#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {

// One row a command reads better than the formatter's one field a line.
// clang-format off
std::vector<CommandRow> helpCommands() {
  using enum CommandHome;
  return {
    {.command = Command::Help, .home = HelpMenu, .label = translatable("&Rules and keys"),
     .keys = {"F1"}, .macKey = "Ctrl+/",
     .run = [](Controller& app) { app.window().showHelp(); }},
    {.command = Command::About, .home = HelpMenu, .label = translatable("&About Gomoku"),
     .run = [](Controller& app) { app.window().showAbout(); }},
  };
}
// clang-format on

}  // namespace gomoku
