#include "gomoku/view/board/board_geometry.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// Both margins together, in tenths of a cell.
constexpr int kMarginTenths = 14;

}  // namespace

BoardGeometry::BoardGeometry(const wxRect& area, int lines, int hairline, Symmetry view)
    : lines_(lines), view_(view) {
  const int side = std::max(std::min(area.width, area.height), sideFor(lines, 4));
  slab_ = wxRect(0, 0, side, side).CentreIn(area);
  cellSize_ = side * 10 / (lines * 10 + kMarginTenths);
  lineWidth_ = std::max(hairline, cellSize_ / 36);
}

int BoardGeometry::sideFor(int lines, int cellSize) {
  return (cellSize * (lines * 10 + kMarginTenths) + 9) / 10;
}

wxRect BoardGeometry::field() const {
  return wxRect(0, 0, cellSize_ * lines_, cellSize_ * lines_).CentreIn(slab_);
}

wxRect BoardGeometry::cell(Point point) const {
  const wxRect all = field();
  point = view_(point, lines_);
  return {all.x + point.column * cellSize_, all.y + (lines_ - 1 - point.row) * cellSize_, cellSize_,
          cellSize_};
}

wxRect BoardGeometry::face(Point point) const {
  const int side = cellSize_ - (cellSize_ - lineWidth_) % 2;
  return {cell(point).GetPosition(), wxSize(side, side)};
}

wxRect BoardGeometry::labelInMargin(Point point, bool isBelow) const {
  const wxRect box = face(point);
  const int margin = field().x - slab_.x;
  return isBelow ? wxRect(box.x, field().GetBottom() - 1, box.width, margin)
                 : wxRect(slab_.x + 2, box.y, margin - 1, box.height);
}

wxRect BoardGeometry::columnLabel(Point point) const {
  return labelInMargin(point, !view_.transposes);
}

wxRect BoardGeometry::rowLabel(Point point) const {
  return labelInMargin(point, view_.transposes);
}

wxRect BoardGeometry::crossing(Point point) const {
  return wxRect(0, 0, lineWidth_, lineWidth_).CentreIn(face(point));
}

}  // namespace gomoku
