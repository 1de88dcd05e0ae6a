#pragma once

#include <wx/string.h>

#include "gomoku/coach/game_review.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"
#include "gomoku/controller/notice.hpp"

/// What the coach says, in the player's language.
namespace gomoku {

/// "Mistake"; empty for a move that is fine.
wxString verdictText(Verdict verdict);

/// What is wrong with the move, and what was better; empty for a move that is fine.
wxString reviewReasonText(const MoveReview& move);

/// The verdict and that reason, in UTF-8 for a record.
std::string reviewComment(const MoveReview& move);

/// "Win in 3 moves"
wxString puzzleGoalText(const Puzzle& puzzle);

wxString puzzleSetText(PuzzleSet set);

/// "64%"
wxString percentText(double share);

wxString textOf(const notice::Hinted& hinted);
wxString textOf(const notice::LineStep& step);
wxString textOf(const notice::EngineFailed& failed);

}  // namespace gomoku
