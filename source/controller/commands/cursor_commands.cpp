#include "controller/commands/command_rows.hpp"
#include "gomoku/controller/controller.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

template <int columns, int rows>
void moveCursorBy(Controller& app) {
  app.board().moveCursor({columns, rows});
}

}  // namespace

// One row a command reads better than the formatter's one field a line.
// clang-format off
std::vector<CommandRow> cursorCommands() {
  using enum CommandHome;
  constexpr int kFar = Board::kMaxSize;
  return {
    {.command = Command::CursorLeft, .home = Cursor, .label = translatable("Move the cursor"),
     .keys = {"Left", "KP_Left"}, .keyNames = translatable("Arrow keys"),
     .run = moveCursorBy<-1, 0>},
    {.command = Command::CursorRight, .home = Cursor, .keys = {"Right", "KP_Right"},
     .run = moveCursorBy<1, 0>},
    {.command = Command::CursorUp, .home = Cursor, .keys = {"Up", "KP_Up"},
     .run = moveCursorBy<0, 1>},
    {.command = Command::CursorDown, .home = Cursor, .keys = {"Down", "KP_Down"},
     .run = moveCursorBy<0, -1>},
    {.command = Command::Place, .home = CommandHome::Board, .label = translatable("Place stone"),
     .keys = {"Space", "Return", "KP_Space", "KP_Enter"}, .keyNames = translatable("Space, Enter"),
     .run = [](Controller& app) { app.board().placeAtCursor(); }},
    {.command = Command::CursorHome, .home = Cursor,
     .label = translatable("Go to the left or right edge"),
     .keys = {"Home", "KP_Home"}, .keyNames = translatable("Home, End"),
     .run = moveCursorBy<-kFar, 0>},
    {.command = Command::CursorEnd, .home = Cursor, .keys = {"End", "KP_End"},
     .run = moveCursorBy<kFar, 0>},
    {.command = Command::CursorTop, .home = Cursor,
     .label = translatable("Go to the top or bottom edge"),
     .keys = {"PageUp", "KP_PageUp"}, .keyNames = translatable("Page Up, Page Down"),
     .run = moveCursorBy<0, kFar>},
    {.command = Command::CursorBottom, .home = Cursor, .keys = {"PageDown", "KP_PageDown"},
     .run = moveCursorBy<0, -kFar>},
  };
}
// clang-format on

}  // namespace gomoku
