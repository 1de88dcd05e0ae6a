#pragma once

#include <wx/bmpbndl.h>

#include "gomoku/controller/commands.hpp"

namespace gomoku {

/// The picture on the button of a tool, or of a step through a game, in the desktop's text colour.
/// It is empty for any other command.
wxBitmapBundle iconOf(Command command);

}  // namespace gomoku
