#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"
#include "gomoku/controller/settings/level_scores.hpp"

/// What is said of the computer's play, in the player's language.
namespace gomoku {

/// "Blocks most open threes"
wxString levelDescription(engine::Level level);

/// "Computer as White, level 2"
wxString opponentText(Stone colour, const ComputerPlayer& computer);

wxString levelScoreText(engine::Level level, LevelScore score);

/// "Won 3, lost 1", for the ladder. Empty at a level that has not been played.
wxString winsAndLossesText(LevelScore score);

wxString textOf(const notice::ComputerMoved& moved);

}  // namespace gomoku
