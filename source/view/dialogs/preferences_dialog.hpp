#pragma once

#include <wx/dialog.h>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// Not yet shown. Its changes apply at once, and it destroys itself when it is closed.
wxDialog* createPreferencesDialog(wxWindow& parent, Controller& controller);

}  // namespace gomoku
