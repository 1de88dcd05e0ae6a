#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/records/record.hpp"

namespace gomoku {

/// The index of the game to open. It asks only if there are several.
std::optional<int> chooseGame(wxWindow& parent, const Record& record);

}  // namespace gomoku
