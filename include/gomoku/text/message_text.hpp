#pragma once

#include <wx/string.h>

#include <functional>

#include "gomoku/controller/commands.hpp"
#include "gomoku/controller/window/display.hpp"

/// The window's running lines, above and below the board.
namespace gomoku {

using KeyNamer = std::function<wxString(Command)>;

/// "Black to move", and then whose turn or win that is.
wxString headlineText(const Activity& activity);

/// The activity, the rule and size, and any opening, opponent and file.
wxString subtitleText(const Activity& activity);

/// What the player has to know before acting, and so has to hear. It is often empty.
wxString adviceText(const Display& display, const KeyNamer& keyOf);

/// The notice and the advice, or else how to begin.
wxString messageText(const Display& display, const KeyNamer& keyOf);

}  // namespace gomoku
