#pragma once

#include "gomoku/records/format.hpp"

namespace gomoku {

std::size_t findSgf(std::string_view text);
void splitSgf(Contents& contents);
void readSgf(GameReading& game);

}  // namespace gomoku
