#pragma once

#include <wx/string.h>

#include "gomoku/coach/examiner.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"
#include "gomoku/controller/notice.hpp"

/// What the coach says, in the player's language.
namespace gomoku {

/// "two open threes at once"
wxString winKindText(const WinningLine& win);

/// "Black cannot block at H8, which is a double three." Empty for no trap.
wxString trapText(const std::optional<FoulTrap>& trap);

/// Why a try is not the answer to the puzzle, and that the player may try again.
wxString refutationText(const JudgedTry& tried, const Puzzle& puzzle);

/// "Win in 3 moves"
wxString puzzleGoalText(const Puzzle& puzzle);

wxString puzzleSetText(PuzzleSet set);

/// "64%"
wxString percentText(double share);

wxString textOf(const notice::Hinted& hinted);
wxString textOf(const notice::LineStep& step);

}  // namespace gomoku
