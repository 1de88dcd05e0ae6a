#pragma once

#include <wx/window.h>

#include <optional>

#include "gomoku/controller/ports/engine_process.hpp"

namespace gomoku {

/// Lets the player add, change, try and remove outside engines. Nothing if that is cancelled.
std::optional<EngineList> editEngines(wxWindow& parent, const EngineList& offered,
                                      const CreateEngineProcess& createProcess);

}  // namespace gomoku
