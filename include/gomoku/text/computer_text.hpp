#pragma once

#include <wx/string.h>

#include "gomoku/controller/computer.hpp"
#include "gomoku/controller/notice.hpp"

/// What is said of the computer's play and of hints, in the player's language.
namespace gomoku {

/// "2  Casual"
wxString levelText(int level);

/// "Computer as White, level 2"
wxString opponentText(const Opponent& opponent);

/// What the computer is doing or waiting for; empty if nothing.
wxString computerStateText(const Computer& computer);

wxString levelScoreText(int level, LevelScore score);

wxString textOf(const notice::ComputerMoved& moved);
wxString textOf(const notice::Counted& counted);
wxString textOf(const notice::Hinted& hinted);

}  // namespace gomoku
