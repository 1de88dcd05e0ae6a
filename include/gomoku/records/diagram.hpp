#pragma once

#include <string>
#include <vector>

#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// A position in black ink on white, for any surface. One unit is the distance between two lines.
struct InkDiagram {
  struct Line {
    double x1, y1, x2, y2, width;
  };

  /// With a thin black rim, unless it only clears the paper for a label.
  struct Disc {
    double x, y, radius;
    bool isBlack;
    bool hasRim = true;
  };

  /// Centred on its place.
  struct Text {
    double x, y, height;
    bool isBlack;
    std::string utf8;
  };

  static constexpr double kRimWidth = 0.05;

  double side = 0;
  /// Drawn in this order.
  std::vector<Line> lines;
  std::vector<Disc> discs;
  std::vector<Text> texts;
};

/// With coordinates, the numbers of the moves, and the labels and marks of `notes`.
InkDiagram diagramOf(const Position& position, const Notes& notes = {});

/// `caption` is UTF-8, and stands below.
std::string svgOf(const InkDiagram& diagram, const std::string& caption);

/// It needs no display and no font, and so shows only ASCII.
std::string pngOf(const InkDiagram& diagram);

/// "Ann – Bob, 2026-12-25"
std::string captionOf(const GameInfo& info);

}  // namespace gomoku
