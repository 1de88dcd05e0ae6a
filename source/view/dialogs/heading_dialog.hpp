#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/records/markup.hpp"

namespace gomoku {

/// Nothing if the player cancels. `size` decides which rules are on offer.
std::optional<Heading> editGameInformation(wxWindow& parent, Heading heading, int size);

}  // namespace gomoku
