#pragma once

#include <wx/string.h>

#include "gomoku/controller/window/display.hpp"

/// The window's running lines, above and below the board.
namespace gomoku {

/// "Black to move", and then whose turn or win that is.
wxString headlineText(const Activity& activity);

/// Where the player is. Empty at the last move of the game in progress, which needs no name.
wxString placeText(const Activity& activity);

/// Where the player is, then the file, the rule and size, and any opening and opponent.
wxString subtitleText(const Activity& activity);

/// What the player has to know before acting, and so has to hear. It is often empty.
wxString adviceText(const Display& display);

/// The notice and the advice, or else how to begin.
wxString messageText(const Display& display);

}  // namespace gomoku
