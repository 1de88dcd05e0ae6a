#pragma once

#include "gomoku/engine/board/search_board.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::engine {

/// The failings of a player who does not look ahead.
struct Weaknesses {
  /// The chance of seeing the opponent's open three on a row or column. A diagonal is seen less
  /// often.
  int percentOfThreesSeen;
  /// How much the opponent's lines count beside its own.
  int percentOfDefence;
  /// Whether it sees that one stone can serve two lines.
  bool seesForks;
  /// Each rating is off by up to this much.
  int noise;
};

/// It never overlooks a five or a four. kNoCell if there is no legal point.
Cell heuristicMove(const SearchBoard& board, const Weaknesses& weaknesses, Random& random);

}  // namespace gomoku::engine
