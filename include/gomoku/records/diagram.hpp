#pragma once

#include "gomoku/model/game/timeline.hpp"
#include "gomoku/records/drawing.hpp"

namespace gomoku {

/// The one picture of a position, for paper, the clipboard, SVG and PNG. It has the coordinates,
/// the numbers of the moves, the labels and marks of `notes`, and the caption below. One unit is
/// the distance between two lines.
Drawing diagramOf(const Position& position, const Notes& notes = {},
                  const std::string& caption = {});

/// Of the position on show, with the players and the date as its caption: "Ann – Bob, 2026-12-25".
Drawing diagramOf(const Timeline& timeline);

}  // namespace gomoku
