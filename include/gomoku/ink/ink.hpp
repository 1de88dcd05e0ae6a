#pragma once

#include <wx/dc.h>
#include <wx/image.h>

#include <string>

#include "gomoku/records/drawing.hpp"

/// Puts a Drawing on the surfaces of wxWidgets.
namespace gomoku {

/// As large as fits, from the top left corner of `area`.
void drawOn(wxDC& dc, const Drawing& drawing, const wxRect& area);

/// These two need no display. The paper is white.
wxImage imageOf(const Drawing& drawing, int width);
std::string pngOf(const Drawing& drawing);

/// The width in pixels at which a diagram is exported and copied.
int exportWidthOf(const Drawing& diagram);

}  // namespace gomoku
