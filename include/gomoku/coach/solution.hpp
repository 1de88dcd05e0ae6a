#pragma once

#include <optional>
#include <vector>

#include "gomoku/coach/puzzle.hpp"

namespace gomoku {

/// How a puzzle goes on, with what its hints say about that.
struct Solution {
  /// A whole win, or the one move that is asked for.
  std::vector<Point> line;
  /// The player's win, or else the opponent's that is threatened.
  std::optional<WinningLine> win;
  std::optional<WinningLine> danger;
  /// The stones to look at. They do not give the first point of the line away.
  std::vector<Segment> outlines;
};

/// `position` is the puzzle's or has followed from it, with the solver to move.
Solution solutionOf(engine::Engine& engine, const Puzzle& puzzle, const Position& position,
                    const engine::StopFlag* stop = nullptr);

}  // namespace gomoku
