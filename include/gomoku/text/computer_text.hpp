#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"
#include "gomoku/controller/session/session.hpp"

/// What is said of the computer's play and of hints, in the player's language.
namespace gomoku {

/// "2  Casual"
wxString levelText(int level);

/// "Computer as White, level 2"
wxString opponentText(Stone colour, int level);

/// What the computer is doing or waiting for; empty if nothing.
wxString computerStateText(const Session& session);

wxString levelScoreText(int level, LevelScore score);

wxString textOf(const notice::ComputerMoved& moved);
wxString textOf(const notice::Counted& counted);
wxString textOf(const notice::Hinted& hinted);

}  // namespace gomoku
