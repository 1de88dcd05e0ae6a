#pragma once

#include <wx/event.h>
#include <wx/window.h>

namespace gomoku {

/// Sends on the shortcut, or the part of a coordinate, that a key stands for where the player's
/// layout hides that from the accelerators. False if the key is to go its usual way.
bool takeForeignKey(const wxKeyEvent& event, wxWindow& board);

}  // namespace gomoku
