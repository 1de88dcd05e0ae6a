#include "gomoku/view/board/board_painter.hpp"

#include <wx/dcmemory.h>
#include <wx/font.h>
#include <wx/image.h>

#include <algorithm>
#include <vector>

#include "view/board/wood_texture.hpp"
#include "view/drawing.hpp"

namespace gomoku {
namespace {

std::vector<Point> starPoints(int lines) {
  const int low = lines < 13 ? 2 : 3;
  const int high = lines - 1 - low;
  const int middle = lines / 2;
  std::vector<Point> stars{{low, low}, {low, high}, {high, low}, {high, high}};
  if (lines % 2 == 1) {
    stars.push_back({middle, middle});
  }
  if (lines % 2 == 1 && lines >= 17) {
    stars.insert(stars.end(), {{low, middle}, {high, middle}, {middle, low}, {middle, high}});
  }
  return stars;
}

void fillBorder(wxDC& dc, const wxRect& rect, int width, const wxColour& colour) {
  fillRect(dc, {rect.x, rect.y, rect.width, width}, colour);
  fillRect(dc, {rect.x, rect.y, width, rect.height}, colour);
  fillRect(dc, {rect.x, rect.GetBottom() + 1 - width, rect.width, width}, colour);
  fillRect(dc, {rect.GetRight() + 1 - width, rect.y, width, rect.height}, colour);
}

}  // namespace

void BoardPainter::setGeometry(const BoardGeometry& geometry, double scale) {
  geometry_ = geometry;
  if (scale != scale_) {
    wood_ = wxBitmap();
    scale_ = scale;
  }
}

void BoardPainter::paint(wxDC& dc, const BoardScene& scene, const wxRect& area,
                         const BoardMotion::Frame& motion) {
  paintSlab(dc, area);
  paintGrid(dc, area);
  if (coordinates_ && !geometry_.field().Contains(area)) {
    paintCoordinates(dc, scene.cursor, area);
  }
  const auto forEachCell = [&](const auto& paintCell) {
    for (const auto& [point, look] : scene.cells) {
      if (area.Intersects(geometry_.cell(point))) {
        paintCell(point, look);
      }
    }
  };
  paintLines(dc, scene.outlines, {190, 50, 10}, 1.08);
  paintLines(dc, scene.outlines, {255, 190, 70}, 0.96);
  forEachCell([&](Point point, const CellLook& look) { paintStone(dc, point, look); });
  paintLines(dc, scene.winningLines, {70, 24, 0}, 0.2, motion.shareOfLine);
  paintLines(dc, scene.winningLines, {250, 130, 20}, 0.13, motion.shareOfLine);
  paintLines(dc, scene.foulLines, {232, 48, 40}, 0.12);
  forEachCell([&](Point point, const CellLook& look) { paintMarks(dc, point, look); });
  paintArrival(dc, motion, area);
}

wxBitmap BoardPainter::picture(const BoardScene& scene, int lines, int side, double scale) {
  const wxRect area(0, 0, side, side);
  setGeometry({area, lines, 1}, scale);
  wxBitmap bitmap;
  bitmap.CreateWithDIPSize(area.GetSize(), scale, 24);
  wxMemoryDC dc(bitmap);
  paint(dc, scene, area);
  dc.SelectObject(wxNullBitmap);
  return bitmap;
}

void BoardPainter::paintLines(wxDC& dc, const std::vector<Segment>& lines, const wxColour& colour,
                              double width, double share) const {
  const auto middleOf = [this](Point point) {
    const wxRect crossing = geometry_.crossing(point);
    return crossing.GetPosition() + crossing.GetSize() / 2;
  };
  for (const auto& [from, to] : lines) {
    dc.SetPen(wxPen(colour, std::max(wxRound(geometry_.cellSize() * width), 2) | 1));
    const wxPoint whole = middleOf(to) - middleOf(from);
    dc.DrawLine(middleOf(from),
                middleOf(from) + wxPoint(wxRound(whole.x * share), wxRound(whole.y * share)));
  }
}

/// A bitmap, since a brush is not translucent on every system.
void BoardPainter::paintShade(wxDC& dc, Point point) {
  if (const int side = wxRound(geometry_.cellSize() * scale_);
      !shade_.IsOk() || shade_.GetWidth() != side) {
    wxImage image(side, side);
    image.SetRGB(wxRect(image.GetSize()), 20, 170, 90);
    image.InitAlpha();
    std::fill_n(image.GetAlpha(), side * side, 64);
    shade_ = wxBitmap(image, -1, scale_);
  }
  dc.DrawBitmap(shade_, geometry_.cell(point).GetPosition(), true);
}

void BoardPainter::paintSlab(wxDC& dc, const wxRect& area) {
  if (!wood_.IsOk()) {
    wood_ = woodTile(theme_, scale_);
  }
  const wxRect slab = geometry_.slab();
  const wxRect visible = slab.Intersect(area);
  if (visible.IsEmpty()) {
    return;
  }
  const wxDCClipper clipper(dc, visible);
  const wxSize tile = wood_.GetLogicalSize();
  for (int y = slab.y; y <= slab.GetBottom(); y += tile.y) {
    for (int x = slab.x; x <= slab.GetRight(); x += tile.x) {
      if (visible.Intersects({{x, y}, tile})) {
        dc.DrawBitmap(wood_, x, y);
      }
    }
  }
  const int line = geometry_.lineWidth();
  fillBorder(dc, slab.Deflate(line, line), line, theme_.lightGrain.ChangeLightness(125));
  fillBorder(dc, slab, line, theme_.edge);
  fillRect(dc, {slab.x, slab.GetBottom() + 1 - 3 * line, slab.width, 3 * line}, theme_.edge);
}

void BoardPainter::paintGrid(wxDC& dc, const wxRect& area) {
  const int last = geometry_.lines() - 1;
  const auto between = [&](Point from, Point to) {
    return geometry_.crossing(from).Union(geometry_.crossing(to));
  };
  for (int index = 1; index < last; ++index) {
    fillRect(dc, between({index, 0}, {index, last}).Intersect(area), theme_.lines);
    fillRect(dc, between({0, index}, {last, index}).Intersect(area), theme_.lines);
  }
  const int line = geometry_.lineWidth();
  fillBorder(dc, between({0, 0}, {last, last}).Inflate(line), 2 * line, theme_.lines);
  for (const Point star : starPoints(geometry_.lines())) {
    if (area.Intersects(geometry_.cell(star))) {
      paintSprite(dc, Sprite::Star, star);
    }
  }
}

void BoardPainter::paintCoordinates(wxDC& dc, std::optional<Point> lit, const wxRect& area) const {
  const int margin = geometry_.field().x - geometry_.slab().x;
  const int height = std::max(geometry_.cellSize() * 34 / 100, std::min(10, margin * 6 / 10));
  dc.SetFont(boardFont(dc.ToDIP(height)));
  dc.SetPen(*wxTRANSPARENT_PEN);
  dc.SetBrush(wxBrush(theme_.cursor));
  const auto paintLabel = [&](const wxString& text, const wxRect& box, bool isLit) {
    if (!area.Intersects(box)) {
      return;
    }
    if (isLit) {
      const int side = std::min(height * 8 / 5, margin - 1);
      dc.DrawRoundedRectangle(wxRect(0, 0, side, side).CentreIn(box), side / 4.0);
    }
    dc.SetTextForeground(isLit ? theme_.cursorHalo : theme_.lines);
    drawCentred(dc, text, box);
  };
  for (int index = 0; index < geometry_.lines(); ++index) {
    const wxString name = pointName({index, index});
    paintLabel(name.Left(1), geometry_.columnLabel({index, 0}), lit && lit->column == index);
    paintLabel(name.Mid(1), geometry_.rowLabel({0, index}), lit && lit->row == index);
  }
}

void BoardPainter::paintStone(wxDC& dc, Point point, const CellLook& look) {
  if (look.allowed) {
    paintShade(dc, point);
  }
  const bool isFree = look.foreseen == Stone::None && look.label.empty();
  if (look.stone != Stone::None) {
    paintSprite(dc, stoneSprite(look.stone), point);
  } else if (isFree && look.next != Stone::None) {
    paintSprite(dc, look.next == Stone::Black ? Sprite::BlackNext : Sprite::WhiteNext, point);
  } else if (isFree && look.preview != Stone::None) {
    paintSprite(dc, look.preview == Stone::Black ? Sprite::BlackPreview : Sprite::WhitePreview,
                point);
  }
}

void BoardPainter::paintMarks(wxDC& dc, Point point, const CellLook& look) {
  if (!look.label.empty()) {
    paintLabel(dc, point, look);
  } else if (look.number > 0) {
    paintText(dc, point, std::to_string(look.number), look.stone);
  }
  if (look.mark) {
    paintSprite(
        dc, static_cast<Sprite>(static_cast<int>(Sprite::Triangle) + static_cast<int>(*look.mark)),
        point);
  }
  if (look.rating) {
    paintRating(dc, point, *look.rating);
  }
  if (look.forbidden) {
    paintSprite(dc, Sprite::Forbidden, point);
  }
  if (look.played) {
    paintSprite(dc, Sprite::Played, point);
  }
  // A foreseen stone covers the marks painted so far, and leaves those that follow visible.
  if (look.foreseen != Stone::None) {
    paintSprite(dc, look.foreseen == Stone::Black ? Sprite::BlackForeseen : Sprite::WhiteForeseen,
                point);
  }
  if (look.better) {
    paintSprite(dc, Sprite::Better, point);
  }
  if (look.cursor) {
    paintSprite(dc, Sprite::Cursor, point);
  }
  if (look.lastMove) {
    const bool centreTaken = look.number > 0 || !look.label.empty();
    paintSprite(dc, centreTaken ? Sprite::LastMoveCorner : Sprite::LastMove, point);
  }
  if (look.foreseen != Stone::None) {
    paintStep(dc, point, look.step);
  }
}

void BoardPainter::paintRating(wxDC& dc, Point point, const Rating& rating) {
  paintSprite(
      dc, static_cast<Sprite>(static_cast<int>(Sprite::RatedWins) + static_cast<int>(rating.kind)),
      point);
  const wxString sign = wxString::FromUTF8(rating.sign);
  const wxRect face = geometry_.face(point);
  dc.SetFont(boardFont(dc.ToDIP(face.width * (sign.length() > 2 ? 30 : 40) / 100)).Bold());
  dc.SetTextForeground(*wxWHITE);
  const wxDCClipper clipper(dc, face);
  drawCentred(dc, sign, face);
}

/// On a blue tag in the corner, where a real move has its number in the middle of the stone.
void BoardPainter::paintStep(wxDC& dc, Point point, int step) {
  paintSprite(dc, Sprite::StepTag, point);
  const wxRect face = geometry_.face(point);
  const wxRect tag(face.x + face.width * 42 / 100, face.y + face.height * 44 / 100,
                   face.width * 58 / 100, face.height * 56 / 100);
  dc.SetFont(boardFont(dc.ToDIP(face.width * (step > 9 ? 36 : 44) / 100)).Bold());
  dc.SetTextForeground(*wxWHITE);
  drawCentred(dc, std::to_string(step), tag);
}

wxRect BoardPainter::ringArea(Point point) const {
  return geometry_.face(point).Inflate(geometry_.cellSize());
}

void BoardPainter::paintArrival(wxDC& dc, const BoardMotion::Frame& motion, const wxRect& area) {
  if (!motion.arriving || !area.Intersects(ringArea(*motion.arriving))) {
    return;
  }
  const wxRect box = ringArea(*motion.arriving);
  const wxDCClipper clipper(dc, geometry_.slab());
  const Sprite ring = motion.isRingWide ? Sprite::WideRing : Sprite::NarrowRing;
  dc.DrawBitmap(rings_.get(ring, box.width, scale_), box.GetPosition(), true);
}

void BoardPainter::paintLabel(wxDC& dc, Point point, const CellLook& look) {
  const wxRect face = geometry_.face(point);
  if (look.stone == Stone::None) {
    // Lines through the text would make it hard to read.
    paintSlab(dc, wxRect(face).Deflate(face.width / 6));
  }
  const wxDCClipper clipper(dc, face);
  paintText(dc, point, wxString::FromUTF8(look.label).BeforeFirst('\n').Left(3), look.stone);
}

void BoardPainter::paintText(wxDC& dc, Point point, const wxString& text, Stone stone) const {
  dc.SetFont(boardFont(geometry_.cellSize() * (text.length() > 2 ? 32 : 40) / 100));
  const wxColour onStone = stone == Stone::Black ? *wxWHITE : *wxBLACK;
  dc.SetTextForeground(stone == Stone::None ? theme_.lines : onStone);
  drawCentred(dc, text, geometry_.face(point));
}

void BoardPainter::paintSprite(wxDC& dc, Sprite sprite, Point point) {
  const wxRect face = geometry_.face(point);
  dc.DrawBitmap(sprites_.get(sprite, face.width, scale_), face.GetPosition(), true);
}

}  // namespace gomoku
