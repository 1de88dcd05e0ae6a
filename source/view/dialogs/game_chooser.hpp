#pragma once

#include <wx/window.h>

#include "gomoku/controller/ports/window_port.hpp"

namespace gomoku {

/// With `canClear` the list has a button that asks to erase all its games.
WindowPort::EarlierChoice chooseAmongGames(wxWindow& parent, const wxString& title,
                                           const GameList& games, bool canClear);

}  // namespace gomoku
