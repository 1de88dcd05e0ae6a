#pragma once

#include <wx/preferences.h>

#include <memory>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The system's kind of preferences window, filled with ours.
std::unique_ptr<wxPreferencesEditor> createPreferencesEditor(Controller& controller);

}  // namespace gomoku
