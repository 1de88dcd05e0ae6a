#pragma once

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// A search leaves a line short where a move fails high, or where it sees a result without playing
/// it out. This adds the play that is known to follow: the table's moves, or in a decided line the
/// fours that lead to the five. `board` is where the line begins, and is left as it was.
void extendByKnownPlay(Line& line, SearchBoard& board, const TranspositionTable& table);

}  // namespace gomoku::engine
