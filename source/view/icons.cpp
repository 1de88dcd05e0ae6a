#include "view/icons.hpp"

#include <wx/icon.h>

#include "embedded_icons.hpp"

namespace gomoku {

wxBitmapBundle gameIcon(int side) {
  return wxBitmapBundle::FromSVG(kGameIconSvg, {side, side});
}

wxBitmapBundle spreadsheetIcon(int side) {
  return wxBitmapBundle::FromSVG(kSpreadsheetIconSvg, {side, side});
}

wxIconBundle windowIcons(const wxBitmapBundle& art) {
  wxIconBundle icons;
  for (const int side : {16, 32, 64}) {
    icons.AddIcon(art.GetIcon({side, side}));
  }
  return icons;
}

}  // namespace gomoku
