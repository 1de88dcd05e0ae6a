#pragma once

#include <wx/window.h>

namespace gomoku {

void showAbout(wxWindow& parent);

}  // namespace gomoku
