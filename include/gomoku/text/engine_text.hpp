#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"

/// What is said of outside engines, in the player's language.
namespace gomoku {

wxString engineNameText(const OutsideEngine& outside);

/// "Waiting for Rapfi to load..."
wxString loadingText(const OutsideEngine& outside);

wxString textOf(const notice::EngineFailed& failed);

}  // namespace gomoku
