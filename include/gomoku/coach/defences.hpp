#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gomoku/coach/forced_win.hpp"

namespace gomoku {

/// What the side to move can do about the opponent's threat to win by force.
struct Defences {
  struct Defence {
    Point point;
    /// The moves of another win that the opponent is then left with, or 0 if none was found.
    int losesIn = 0;
  };

  /// The points of the defences that do not lose otherwise.
  std::vector<Point> holding() const;

  /// The opponent's win after a pass. Without one there is nothing to stop.
  std::optional<WinningLine> threat;
  /// Against a win by fours, every move that leaves none. Against a win that needs threes, every
  /// move after which the solver finds no win.
  std::vector<Defence> moves;
};

/// `progress` is told how many of how many moves have been tried. Requires an unfinished game.
Defences findDefences(engine::Engine& engine, const Position& position,
                      const engine::StopFlag* stop,
                      const std::function<void(int tried, int count)>& progress = {});

}  // namespace gomoku
