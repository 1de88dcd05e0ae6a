#include "view/drawing.hpp"

#include <wx/brush.h>
#include <wx/font.h>
#include <wx/pen.h>
#include <wx/settings.h>

#include <algorithm>

namespace gomoku {

void fillRect(wxDC& dc, const wxRect& rect, const wxColour& colour) {
  if (!rect.IsEmpty()) {
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxBrush(colour));
    dc.DrawRectangle(rect);
  }
}

void drawCentred(wxDC& dc, const wxString& text, const wxRect& rect) {
  dc.DrawText(text, wxRect(dc.GetTextExtent(text)).CentreIn(rect).GetPosition());
}

wxColour blend(const wxColour& from, const wxColour& to, double part) {
  return {wxColour::AlphaBlend(to.Red(), from.Red(), part),
          wxColour::AlphaBlend(to.Green(), from.Green(), part),
          wxColour::AlphaBlend(to.Blue(), from.Blue(), part)};
}

wxFont scaledFont(const wxWindow& window, double factor) {
  wxFont font = window.GetFont();
  font.SetPointSize(static_cast<int>(font.GetFractionalPointSize() * factor));
  return font;
}

wxFont boardFont(int pixelHeight) {
  // SetPixelSize finds its size by trial on GTK, which is too slow for a resize.
  constexpr double kPointsPerPixel = 0.75;
  wxFont font = wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT);
  font.SetFractionalPointSize(std::max(pixelHeight, 1) * kPointsPerPixel);
  return font;
}

}  // namespace gomoku
