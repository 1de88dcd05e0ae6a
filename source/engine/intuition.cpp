#include "engine/intuition.hpp"

#include <algorithm>

#include "engine/search/first_moves.hpp"

namespace gomoku::engine {
namespace {

bool seesThree(const Field& field, const Habits& habits, Random& random) {
  const Side rival = otherSide(field.toMove());
  const Cell end = field.cells(rival, Threat::OpenFour).first();
  const bool straight =
      std::max(field.shape(end, rival, 0), field.shape(end, rival, 1)) >= Shape::Four;
  return random.below(100) < habits.percentOfThreesSeen - (straight ? 0 : 15);
}

/// The rating of a player who looks at one line at a time.
int longestLine(const Field& field, Cell cell, Side side) {
  const Shape shape = allCrossings()[field.prospect(cell, side).crossing()][0];
  return std::min(static_cast<int>(shape), static_cast<int>(Shape::OpenThree)) * kWeightOne / 2;
}

}  // namespace

Cell moveByEye(const Field& field, const Policy& policy, const Habits& habits, Random& random) {
  const Side own = field.toMove();
  const Side rival = otherSide(own);
  const std::vector<RatedMove> sound = firstMoves(field, policy);
  if (sound.size() < 2 && (field.has(own, Threat::Five) || field.has(rival, Threat::Five))) {
    return sound.empty() ? kNoCell : sound[0].cell;
  }
  if (field.has(own, Threat::OpenFour)) {
    return field.cells(own, Threat::OpenFour).first();
  }
  MoveList moves;
  const bool pressed = pressureOn(field) == Pressure::OpenThree;
  const bool blind = pressed && !seesThree(field, habits, random);
  if (pressed && !blind) {
    addBlocks(field, moves);
  } else {
    addNearMoves(field, moves);
  }
  if (moves.empty()) {
    return sound.empty() ? kNoCell : sound[0].cell;
  }
  for (auto& [cell, rating] : moves) {
    const int attack =
        habits.seesForks ? policy.attackRating(field, cell) : longestLine(field, cell, own);
    const int defence =
        habits.seesForks ? policy.defenceRating(field, cell) : longestLine(field, cell, rival);
    rating =
        attack + (blind ? 0 : defence * habits.percentOfDefence / 100) + random.below(habits.haze);
  }
  return moves.pick(0).cell;
}

}  // namespace gomoku::engine
