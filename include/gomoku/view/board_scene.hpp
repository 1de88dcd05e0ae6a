#pragma once

#include <map>

#include "gomoku/model/game.hpp"

namespace gomoku {

/// All that shows on one point. Equal looks need no repaint.
struct CellLook {
  Stone stone = Stone::None;
  Stone ghost = Stone::None;
  bool cursor = false;
  bool lastMove = false;
  bool winning = false;

  friend bool operator==(const CellLook&, const CellLook&) = default;
};

/// The points that show anything.
using BoardScene = std::map<Point, CellLook>;

BoardScene sceneOf(const Game& game);

}  // namespace gomoku
