#pragma once

#include <wx/bitmap.h>

#include "gomoku/view/board/board_theme.hpp"

namespace gomoku {

/// A tile of straight-grained wood that repeats without a seam. Its size does not depend on the
/// board's, so resizing the window never renders it again.
wxBitmap woodTile(const BoardTheme& theme, double scale);

}  // namespace gomoku
