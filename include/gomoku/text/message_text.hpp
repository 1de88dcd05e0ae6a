#pragma once

#include <wx/string.h>

#include <functional>

#include "gomoku/controller/controller.hpp"

/// The window's two running lines, above and below the board.
namespace gomoku {

using KeyNamer = std::function<wxString(Command)>;

/// "Black to move", and then whose turn or win that is.
wxString headlineText(const Session& session);

/// What the player has to know before acting, and so has to hear. Often empty.
wxString adviceText(const Controller& controller, const KeyNamer& keyOf);

/// The notice and the advice, or a pointer onward.
wxString messageText(const Controller& controller, const KeyNamer& keyOf);

}  // namespace gomoku
