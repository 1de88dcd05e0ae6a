#pragma once

#include <wx/bmpbndl.h>
#include <wx/iconbndl.h>

namespace gomoku {

wxBitmapBundle gameIcon(int side);
wxBitmapBundle spreadsheetIcon(int side);

/// The sizes that title bars and task switchers ask for.
wxIconBundle windowIcons(const wxBitmapBundle& art);

}  // namespace gomoku
