#include "gomoku/view/command_table.hpp"

#include <wx/intl.h>

namespace gomoku {

const std::vector<CommandEntry>& commandTable() {
  using enum CommandHome;
  // wxACCEL_CTRL is the Command key on macOS.
  constexpr int kCtrl = wxACCEL_CTRL;
  static const std::vector<CommandEntry> table{
      {.command = Command::CursorLeft,
       .home = Cursor,
       .label = wxTRANSLATE("Move the cursor"),
       .keys = {{WXK_LEFT}, {WXK_NUMPAD_LEFT}},
       .keyNames = wxTRANSLATE("Arrow keys")},
      {.command = Command::CursorRight, .home = Cursor, .keys = {{WXK_RIGHT}, {WXK_NUMPAD_RIGHT}}},
      {.command = Command::CursorUp, .home = Cursor, .keys = {{WXK_UP}, {WXK_NUMPAD_UP}}},
      {.command = Command::CursorDown, .home = Cursor, .keys = {{WXK_DOWN}, {WXK_NUMPAD_DOWN}}},
      {.command = Command::Place,
       .home = Board,
       .label = wxTRANSLATE("Place stone"),
       .keys = {{WXK_SPACE}, {WXK_RETURN}, {WXK_NUMPAD_SPACE}, {WXK_NUMPAD_ENTER}},
       .keyNames = wxTRANSLATE("Space, Enter")},
      {.command = Command::CursorHome,
       .home = Cursor,
       .label = wxTRANSLATE("Go to the left or right edge"),
       .keys = {{WXK_HOME}, {WXK_NUMPAD_HOME}},
       .keyNames = wxTRANSLATE("Home, End")},
      {.command = Command::CursorEnd, .home = Cursor, .keys = {{WXK_END}, {WXK_NUMPAD_END}}},
      {.command = Command::CursorTop,
       .home = Cursor,
       .label = wxTRANSLATE("Go to the top or bottom edge"),
       .keys = {{WXK_PAGEUP}, {WXK_NUMPAD_PAGEUP}},
       .keyNames = wxTRANSLATE("Page Up, Page Down")},
      {.command = Command::CursorBottom,
       .home = Cursor,
       .keys = {{WXK_PAGEDOWN}, {WXK_NUMPAD_PAGEDOWN}}},

      {.command = Command::ReadLines,
       .home = BoardMenu,
       .label = wxTRANSLATE("&Read the lines through the cursor"),
       .keys = {{WXK_F2}}},
      {.command = Command::CursorToLastMove,
       .home = BoardMenu,
       .label = wxTRANSLATE("Go to the &last move"),
       .keys = {{WXK_F3}}},

      {.command = Command::Restart,
       .home = GameMenu,
       .label = wxTRANSLATE("&Restart"),
       .keys = {{'N', kCtrl}}},
      {.command = Command::NewGame,
       .home = GameMenu,
       .label = wxTRANSLATE("&New game..."),
       .keys = {{'N', kCtrl | wxACCEL_SHIFT}}},
      {.command = Command::ResetBest,
       .home = GameMenu,
       .label = wxTRANSLATE("Reset &best result..."),
       .startsGroup = true},
      {.command = Command::Preferences,
       .home = GameMenu,
       .label = wxTRANSLATE("&Preferences..."),
       .keys = {{',', kCtrl}},
       .standardId = wxID_PREFERENCES},
      {.command = Command::ToggleCover,
       .home = GameMenu,
       .label = wxTRANSLATE("Boss &key (Esc twice)"),
       .keyNames = wxTRANSLATE("Esc, Esc")},
      {.command = Command::Quit,
       .home = GameMenu,
       .label = wxTRANSLATE("&Quit"),
       .keys = {{'Q', kCtrl}},
       .startsGroup = true,
       .standardId = wxID_EXIT},

      {.command = Command::Help,
       .home = HelpMenu,
       .label = wxTRANSLATE("&Rules and keys"),
       .keys = {{WXK_F1}},
       .standardId = wxID_HELP},
      {.command = Command::About,
       .home = HelpMenu,
       .label = wxTRANSLATE("&About Gomoku"),
       .standardId = wxID_ABOUT},
  };
  return table;
}

}  // namespace gomoku
