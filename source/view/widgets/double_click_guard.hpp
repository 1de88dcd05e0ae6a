#pragma once

#include <wx/window.h>

namespace gomoku {

/// A button often gives its place to another as soon as it is pressed. This keeps the second half
/// of a double click on one guarded button from pressing a different one.
void guardAgainstDoubleClick(wxWindow& button);

}  // namespace gomoku
