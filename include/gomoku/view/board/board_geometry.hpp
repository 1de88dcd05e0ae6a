#pragma once

#include <wx/gdicmn.h>

#include "gomoku/model/rules/symmetry.hpp"

namespace gomoku {

/// Where the parts of a board lie when it is as large as fits, and centred, in an area.
class BoardGeometry {
 public:
  BoardGeometry() = default;

  /// `hairline` is the width of the thinnest line that should be drawn.
  BoardGeometry(const wxRect& area, int lines, int hairline, Symmetry view = {});

  /// The side of the smallest area that gives cells of `cellSize`.
  static int sideFor(int lines, int cellSize);

  int lines() const { return lines_; }
  int cellSize() const { return cellSize_; }
  int lineWidth() const { return lineWidth_; }

  /// The wood, with its margin for coordinates.
  const wxRect& slab() const { return slab_; }

  /// All the cells together.
  wxRect field() const;

  wxRect cell(Point point) const;

  /// The part of a cell that is exactly centred on its lines; at most a pixel smaller.
  wxRect face(Point point) const;

  /// Where the margin names the point's column, and its row.
  wxRect columnLabel(Point point) const;
  wxRect rowLabel(Point point) const;

  /// The small square in which the point's two lines meet.
  wxRect crossing(Point point) const;

 private:
  wxRect labelInMargin(Point point, bool isBelow) const;

  wxRect slab_;
  int lines_ = 0;
  int cellSize_ = 0;
  int lineWidth_ = 1;
  Symmetry view_;
};

}  // namespace gomoku
