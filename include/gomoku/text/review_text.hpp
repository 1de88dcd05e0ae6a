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

/// Why a game that slipped away has no turning point.
wxString whyNoTurningPointText(const GameReview& review);

/// "The game slipped away.", and then that reason.
wxString slippedAwayText(const GameReview& review);

ReviewComments translatedReviewComments();

}  // namespace gomoku
