#pragma once

#include <wx/colour.h>

#include "gomoku/controller/settings/preferences.hpp"

namespace gomoku {

struct BoardTheme {
  /// The surface runs between these two; if they are equal it has no grain.
  wxColour lightGrain;
  wxColour darkGrain;
  wxColour edge;
  wxColour lines;
  wxColour cursor;
  /// Drawn round the cursor, so that it stands out from lines and stones.
  wxColour cursorHalo;
  wxColour blackRim;
  wxColour whiteRim;
  /// Stones as in a printed diagram, with no shading.
  bool flat = false;
};

BoardTheme themeFor(BoardStyle style);

}  // namespace gomoku
