#pragma once

#include <wx/string.h>

#include "gomoku/model/rules/board.hpp"

namespace gomoku {

/// The stones on the row, column and diagonals through `point`, worded for the ear.
wxString linesText(const Board& board, Point point);

}  // namespace gomoku
