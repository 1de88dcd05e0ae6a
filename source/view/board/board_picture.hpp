#pragma once

#include <string>

#include "gomoku/controller/settings/preferences.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// The bytes of a PNG of the position on show, with coordinates and move numbers.
std::string pngOf(const Timeline& timeline, BoardStyle style);

}  // namespace gomoku
