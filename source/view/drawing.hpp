#pragma once

#include <wx/dc.h>
#include <wx/window.h>

namespace gomoku {

/// Lines are drawn as rectangles, which fall on whole pixels at every scale.
void fillRect(wxDC& dc, const wxRect& rect, const wxColour& colour);

void drawCentred(wxDC& dc, const wxString& text, const wxRect& rect);

/// `part` of the way from `from` to `to`.
wxColour blend(const wxColour& from, const wxColour& to, double part);

/// The window's font, larger by `factor`. Its size is whole, since GTK would measure a text at a
/// fractional size and draw it at another.
wxFont scaledFont(const wxWindow& window, double factor);

/// The interface font at a size that follows the board's and not the desktop's.
wxFont boardFont(int pixelHeight);

}  // namespace gomoku
