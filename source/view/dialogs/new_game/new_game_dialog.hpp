#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/controller/window/display.hpp"

namespace gomoku {

/// Nothing if the player cancels.
std::optional<GameSetup> askForGameSetup(wxWindow& parent, const GameSetup& offered,
                                         const Display& display);

}  // namespace gomoku
