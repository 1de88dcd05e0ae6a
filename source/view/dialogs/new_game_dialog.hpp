#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// Nothing if the player cancels.
std::optional<GameSetup> askForGameSetup(wxWindow& parent, const GameSetup& offered,
                                         const Controller& controller);

}  // namespace gomoku
