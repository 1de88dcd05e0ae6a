#pragma once

#include <wx/dc.h>

#include "gomoku/view/board/board_geometry.hpp"
#include "gomoku/view/board/board_motion.hpp"
#include "gomoku/view/board/board_scene.hpp"
#include "gomoku/view/board/sprites.hpp"

namespace gomoku {

/// Draws a board on any surface.
class BoardPainter {
 public:
  BoardPainter(BoardStyle style, bool coordinates)
      : theme_(themeFor(style)), sprites_(theme_), rings_(theme_), coordinates_(coordinates) {}

  const BoardGeometry& geometry() const { return geometry_; }

  /// `scale` is the number of device pixels in one unit of the geometry.
  void setGeometry(const BoardGeometry& geometry, double scale);

  /// Skips what lies outside `area`, which is what keeps a key press cheap.
  void paint(wxDC& dc, const BoardScene& scene, const wxRect& area,
             const BoardMotion::Frame& motion = {});

  /// What the ring round a new stone may cover.
  wxRect ringArea(Point point) const;

  /// A picture of a whole board, `side` units square.
  wxBitmap picture(const BoardScene& scene, int lines, int side, double scale);

 private:
  /// `width` is a share of a cell, and `share` how much of each line is drawn.
  void paintLines(wxDC& dc, const std::vector<Segment>& lines, const wxColour& colour, double width,
                  double share = 1) const;
  void paintShade(wxDC& dc, Point point);
  void paintSlab(wxDC& dc, const wxRect& area);
  void paintGrid(wxDC& dc, const wxRect& area);
  void paintCoordinates(wxDC& dc, std::optional<Point> lit, const wxRect& area) const;
  void paintStone(wxDC& dc, Point point, const CellLook& look);
  void paintMarks(wxDC& dc, Point point, const CellLook& look);
  void paintRating(wxDC& dc, Point point, const Rating& rating);
  void paintStep(wxDC& dc, Point point, int step);
  void paintArrival(wxDC& dc, const BoardMotion::Frame& motion, const wxRect& area);
  void paintLabel(wxDC& dc, Point point, const CellLook& look);
  void paintText(wxDC& dc, Point point, const wxString& text, Stone stone) const;
  void paintSprite(wxDC& dc, Sprite sprite, Point point);

  BoardTheme theme_;
  Sprites sprites_;
  /// The rings round a new stone are cached apart, since they are larger than the other sprites.
  Sprites rings_;
  bool coordinates_;
  BoardGeometry geometry_;
  double scale_ = 1;
  wxBitmap wood_;
  wxBitmap shade_;
};

}  // namespace gomoku
