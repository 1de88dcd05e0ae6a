#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "gomoku/controller/window/display.hpp"

namespace gomoku {

/// What the analysis or the solver makes of a move.
struct Rating {
  enum class Kind : std::uint8_t { Wins, Best, Worse, Loses, Defends };

  Kind kind = Kind::Best;
  /// In UTF-8: the few characters on the board, and what they stand for.
  std::string sign;
  std::string meaning;

  friend bool operator==(const Rating&, const Rating&) = default;
};

/// All that shows on one point. Equal looks need no repaint.
struct CellLook {
  Stone stone = Stone::None;
  /// The stone that would be placed here.
  Stone preview = Stone::None;
  /// A stone that is offered or foreseen, and not played, with its place among those.
  Stone foreseen = Stone::None;
  int step = 0;
  /// A move of the record follows here.
  Stone next = Stone::None;
  std::optional<PointMark> mark;
  /// It lies in the area that the opening allows.
  bool allowed = false;
  /// The faulty move that is being spoken of was played here.
  bool played = false;
  /// The coach recommends it.
  bool better = false;
  bool cursor = false;
  bool lastMove = false;
  bool winning = false;
  bool forbidden = false;
  /// The move's number, or 0 for none.
  int number = 0;
  /// From a record, in UTF-8.
  std::string label;
  std::optional<Rating> rating;

  friend bool operator==(const CellLook&, const CellLook&) = default;
};

struct BoardScene {
  /// Only the points that show anything.
  std::map<Point, CellLook> cells;
  std::vector<Segment> foulLines;
  std::vector<Segment> winningLines;
  /// Round the stones that are being spoken of.
  std::vector<Segment> outlines;
  /// Its row's and column's labels are lit.
  std::optional<Point> cursor;

  bool hasSameLines(const BoardScene& other) const {
    return foulLines == other.foulLines && winningLines == other.winningLines &&
           outlines == other.outlines;
  }
};

BoardScene sceneOf(const Position& position, bool moveNumbers);

void addLabels(BoardScene& scene, const Timeline& timeline);

/// All that the window's board shows. The one preview of a stone is at `pointer`, or else at the
/// cursor.
BoardScene sceneOf(const Display& display, std::optional<Point> pointer);

}  // namespace gomoku
