#pragma once

#include <wx/window.h>

namespace gomoku {

void showHelp(wxWindow& parent);

}  // namespace gomoku
