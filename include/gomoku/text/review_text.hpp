#pragma once

#include <wx/string.h>

#include "gomoku/coach/game_review.hpp"

/// What the coach says of a reviewed game. The texts of a move that is fine are empty.
namespace gomoku {

/// "Mistake"
wxString verdictText(const MoveReview& move);

/// What is wrong with the move. It names what the board outlines.
wxString reviewReasonText(const MoveReview& move);

/// That reason, and what was better.
wxString reviewAdviceText(const MoveReview& move);

/// Both are for a game that slipped away. The second says that first.
wxString whyNoTurningPointText(const GameReview& review);
wxString slippedAwayText(const GameReview& review);

ReviewComments translatedReviewComments();

}  // namespace gomoku
