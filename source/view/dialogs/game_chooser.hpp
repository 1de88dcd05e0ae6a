#pragma once

#include <wx/window.h>

#include "gomoku/controller/ports/window_port.hpp"

namespace gomoku {

/// For a file of several games. Nothing if the player cancels.
std::optional<int> chooseAmongGames(wxWindow& parent, const GameList& games);

}  // namespace gomoku
