#pragma once

#include <map>
#include <string>
#include <vector>

#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// All that shows on one point. Equal looks need no repaint.
struct CellLook {
  Stone stone = Stone::None;
  Stone ghost = Stone::None;
  bool cursor = false;
  bool lastMove = false;
  bool winning = false;
  bool forbidden = false;
  /// The move's number, or 0 for none.
  int number = 0;
  /// From a record, in UTF-8.
  std::string label;

  friend bool operator==(const CellLook&, const CellLook&) = default;
};

struct BoardScene {
  /// Only the points that show anything.
  std::map<Point, CellLook> cells;
  std::vector<Segment> foulLines;
};

BoardScene sceneOf(const Position& position, bool moveNumbers);

void addLabels(BoardScene& scene, const Timeline& timeline);

/// Shows the stone that would be placed at `point`, if one may be.
void addGhost(BoardScene& scene, const Position& position, Point point);

}  // namespace gomoku
