#include "engine/heuristic_player.hpp"

#include <algorithm>

#include "engine/pattern_ratings.hpp"
#include "engine/search/root_moves.hpp"

namespace gomoku::engine {
namespace {

bool seesThree(const SearchBoard& board, const Weaknesses& weaknesses, Random& random) {
  const Side opponent = otherSide(board.toMove());
  const Cell end = board.cells(opponent, Threat::OpenFour).first();
  const bool straight =
      std::max(board.shape(end, opponent, 0), board.shape(end, opponent, 1)) >= Shape::Four;
  return random.below(100) < weaknesses.percentOfThreesSeen - (straight ? 0 : 15);
}

/// The rating of a player who looks at one line at a time.
int longestLine(const SearchBoard& board, Cell cell, Side side) {
  const Shape shape = allPatterns()[board.patternNumberAt(cell, side)][0];
  return std::min(static_cast<int>(shape), static_cast<int>(Shape::OpenThree)) * kRatingPerLogit /
         2;
}

}  // namespace

Cell heuristicMove(const SearchBoard& board, const Weaknesses& weaknesses, Random& random) {
  const Side own = board.toMove();
  const Side opponent = otherSide(own);
  const std::vector<RatedMove> sound = rootMoves(board);
  if (sound.size() < 2 && (board.has(own, Threat::Five) || board.has(opponent, Threat::Five))) {
    return sound.empty() ? kNoCell : sound[0].cell;
  }
  if (board.has(own, Threat::OpenFour)) {
    return board.cells(own, Threat::OpenFour).first();
  }
  MoveList moves;
  const bool pressed = pressureOn(board) == Pressure::OpenThree;
  const bool blind = pressed && !seesThree(board, weaknesses, random);
  if (pressed && !blind) {
    addBlocks(board, moves);
  } else {
    addNearMoves(board, moves);
  }
  if (moves.empty()) {
    return sound.empty() ? kNoCell : sound[0].cell;
  }
  for (auto& [cell, rating] : moves) {
    const int attack =
        weaknesses.seesForks ? attackRating(board, cell) : longestLine(board, cell, own);
    const int defence =
        weaknesses.seesForks ? defenceRating(board, cell) : longestLine(board, cell, opponent);
    rating = attack + (blind ? 0 : defence * weaknesses.percentOfDefence / 100) +
             random.below(weaknesses.noise);
  }
  return moves.pick(0).cell;
}

}  // namespace gomoku::engine
