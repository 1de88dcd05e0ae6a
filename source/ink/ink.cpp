#include "gomoku/ink/ink.hpp"

#include <wx/dcgraph.h>
#include <wx/graphics.h>
#include <wx/imagpng.h>
#include <wx/mstream.h>

#include <algorithm>

namespace gomoku {
namespace {

wxColour colourOfInk(Drawing::Ink ink) {
  const unsigned char grey = ink == Drawing::Ink::White ? 255 : 0;
  return {grey, grey, grey};
}

/// Draws shapes whose units are those of the surface.
class ShapePainter {
 public:
  explicit ShapePainter(wxDC& dc) : dc_(dc) {
    // Fonts are measured in points, whose size differs from one surface to another.
    constexpr double kTrialPoints = 40;
    constexpr double kLineHeightOfFont = 1.17;
    setFontPoints(kTrialPoints);
    pointsPerUnit_ = kTrialPoints * kLineHeightOfFont / dc_.GetTextExtent("0").y;
  }

  void operator()(const Drawing::Line& line) const {
    dc_.SetPen(penOf(line.ink, line.width));
    dc_.DrawLine(wxRound(line.x1), wxRound(line.y1), wxRound(line.x2), wxRound(line.y2));
  }

  void operator()(const Drawing::Circle& circle) const {
    const bool isFilled = circle.fill != Drawing::Ink::None;
    dc_.SetBrush(wxBrush(colourOfInk(circle.fill),
                         isFilled ? wxBRUSHSTYLE_SOLID : wxBRUSHSTYLE_TRANSPARENT));
    // The pen comes last: after a circle, wxGTK's printer believes that its colour is in force.
    dc_.SetPen(penOf(circle.rim != Drawing::Ink::None ? circle.rim : circle.fill, circle.rimWidth));
    dc_.DrawCircle(wxRound(circle.x), wxRound(circle.y), wxRound(circle.radius));
  }

  void operator()(const Drawing::Text& text) const {
    const wxString string = wxString::FromUTF8(text.utf8);
    setFontPoints(text.size * pointsPerUnit_);
    dc_.SetTextForeground(colourOfInk(text.ink));
    wxSize extent;
    int descent = 0;
    dc_.GetTextExtent(string, &extent.x, &extent.y, &descent);
    dc_.DrawText(string, wxRound(text.isCentred ? text.x - extent.x / 2.0 : text.x),
                 wxRound(text.baseline()) - (extent.y - descent));
  }

 private:
  static wxPen penOf(Drawing::Ink ink, double width) {
    return {colourOfInk(ink), std::max(wxRound(width), 1)};
  }

  void setFontPoints(double points) const {
    dc_.SetFont(wxFontInfo(std::max(points, 1.0)).Family(wxFONTFAMILY_SWISS));
  }

  wxDC& dc_;
  double pointsPerUnit_ = 1;
};

}  // namespace

void drawOn(wxDC& dc, const Drawing& drawing, const wxRect& area) {
  Drawing placed;
  placed.place(drawing, area.x, area.y,
               std::min(area.width / drawing.width, area.height / drawing.height));
  const ShapePainter painter(dc);
  for (const Drawing::Shape& shape : placed.shapes) {
    std::visit(painter, shape);
  }
}

wxImage imageOf(const Drawing& drawing, int width) {
  // A wxDC takes only whole coordinates, so it is given finer ones than the pixels.
  constexpr int kStepsPerPixel = 8;
  wxImage image(width, wxRound(width * drawing.height / drawing.width), false);
  image.Clear(255);
  {
    // Unlike a wxMemoryDC, this works without a display. It writes the image when it is destroyed.
    wxGCDC dc(wxGraphicsContext::Create(image));
    dc.SetUserScale(1.0 / kStepsPerPixel, 1.0 / kStepsPerPixel);
    drawOn(dc, drawing, wxRect(image.GetSize() * kStepsPerPixel));
  }
  if (image.HasAlpha()) {
    image.ClearAlpha();
  }
  return image;
}

int exportWidthOf(const Drawing& diagram) {
  constexpr double kPixelsPerCell = 60;
  return wxRound(diagram.width * kPixelsPerCell);
}

std::string pngOf(const Drawing& drawing) {
  wxImage image = imageOf(drawing, exportWidthOf(drawing));
  wxMemoryOutputStream stream;
  wxPNGHandler().SaveFile(&image, stream, false);
  std::string bytes(stream.GetSize(), '\0');
  stream.CopyTo(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace gomoku
