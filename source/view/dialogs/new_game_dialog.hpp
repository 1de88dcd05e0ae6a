#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

struct NewGame {
  Variant variant;
  std::optional<Opponent> opponent;
};

/// Offers the current game's choices. Nothing if the player cancels.
std::optional<NewGame> askForNewGame(wxWindow& parent, const Controller& controller);

}  // namespace gomoku
