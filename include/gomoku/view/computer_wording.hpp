#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"

/// What is said of the computer's play and of hints, in the player's language.
namespace gomoku {

/// "2  Casual"
wxString levelText(int level);

/// "Computer as White, level 2"
wxString opponentText(const Opponent& opponent);

wxString levelScoreText(int level, LevelScore score);

wxString textOf(const notice::ComputerMoved& moved);
wxString textOf(const notice::Counted& counted);
wxString textOf(const notice::Hint& hint);

}  // namespace gomoku
