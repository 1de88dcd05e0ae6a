#pragma once

#include "gomoku/engine/search/moves.hpp"

/// A quick guess at a move's worth, from the patterns at its point alone. The levels that do not
/// search play by these numbers, so a new network leaves their strength as it is.
namespace gomoku::engine {

/// Builds the table of ratings now, and not when the first is asked for.
void preparePatternRatings();

/// What the side to move gains by building its own pattern at an empty point.
int attackRating(const SearchBoard& board, Cell cell);

/// What it gains by spoiling the opponent's.
int defenceRating(const SearchBoard& board, Cell cell);

/// Gives each move the sum of the two.
void rateByPatterns(const SearchBoard& board, MoveList& moves);

}  // namespace gomoku::engine
