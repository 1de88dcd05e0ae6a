#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/records/markup.hpp"

namespace gomoku {

/// Nothing if the player cancels. `size` decides which rules are on offer.
std::optional<GameHeader> editGameInformation(wxWindow& parent, GameHeader header, int size);

}  // namespace gomoku
