#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"

/// What is said of the computer's play, in the player's language.
namespace gomoku {

/// "2  Casual", or for a step between two names "2.3  Casual +"
wxString levelText(engine::Level level);

/// "Computer as White, level 2"
wxString opponentText(Stone colour, const ComputerPlayer& computer);

wxString levelScoreText(engine::Level level, LevelScore score);

wxString textOf(const notice::ComputerMoved& moved);
wxString textOf(const notice::Counted& counted);

}  // namespace gomoku
