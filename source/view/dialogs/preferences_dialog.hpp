#pragma once

#include <wx/dialog.h>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/window_input.hpp"

namespace gomoku {

/// Not yet shown. Its changes apply at once, and it destroys itself when it is closed.
wxDialog* createPreferencesDialog(wxWindow& parent, const Display& display,
                                  PreferencesInput& input);

}  // namespace gomoku
