#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/model/variant.hpp"

namespace gomoku {

/// Nothing if the player cancels.
std::optional<Variant> askForNewGame(wxWindow& parent, Variant current);

}  // namespace gomoku
