#include "gomoku/engine/search/margins.hpp"

#include <array>

namespace gomoku::engine {

std::span<const MarginField> marginFields() {
  static constexpr auto kFields = std::to_array<MarginField>({
      {"blockCost", &Margins::blockCost, 4},
      {"parryCost", &Margins::parryCost, 4},
      {"threeCost", &Margins::threeCost, 4},
      {"fourCost", &Margins::fourCost, 5},
      {"singularDepth", &Margins::singularDepth, 24},
      {"singularMargin", &Margins::singularMargin, 35},
      {"singularExtension", &Margins::singularExtension, 6},
      {"futilityBase", &Margins::futilityBase, 35},
      {"futilityPerPly", &Margins::futilityPerPly, 25},
      {"futilityAtFork", &Margins::futilityAtFork, 30},
      {"futilityNotImproving", &Margins::futilityNotImproving, 20},
      {"razorBase", &Margins::razorBase, 90},
      {"razorPerPly", &Margins::razorPerPly, 70},
      {"futilityByVolatility", &Margins::futilityByVolatility, 12},
      {"razorByVolatility", &Margins::razorByVolatility, 8},
      {"nullMoveDepth", &Margins::nullMoveDepth, 16},
      {"nullMoveMargin", &Margins::nullMoveMargin, 50},
      {"nullMoveReduction", &Margins::nullMoveReduction, 20},
      {"noTableMoveReduction", &Margins::noTableMoveReduction, 8},
      {"baseReduction", &Margins::baseReduction, 5},
      {"lateReduction", &Margins::lateReduction, 10},
      {"gapReduction", &Margins::gapReduction, 4},
      {"deepGapReduction", &Margins::deepGapReduction, 3},
      {"deficitReduction", &Margins::deficitReduction, 6},
      {"spreadReduction", &Margins::spreadReduction, 6},
      {"cutNodeReduction", &Margins::cutNodeReduction, 6},
      {"notImprovingReduction", &Margins::notImprovingReduction, 4},
      {"pressedReduction", &Margins::pressedReduction, 5},
      {"rootReduction", &Margins::rootReduction, 5},
      {"pvReduction", &Margins::pvReduction, 5},
      {"gapBase", &Margins::gapBase, 200},
      {"gapPerPly", &Margins::gapPerPly, 60},
      {"gapPerDeficit", &Margins::gapPerDeficit, 40},
      {"movesBase", &Margins::movesBase, 28},
      {"movesPerPly", &Margins::movesPerPly, 20},
      {"extraLosingMoves", &Margins::extraLosingMoves, 4},
      {"mostHistory", &Margins::mostHistory, 180},
      {"historyBonus", &Margins::historyBonus, 14},
      {"counterMoveBonus", &Margins::counterMoveBonus, 80},
      {"mostThreatCorrection", &Margins::mostThreatCorrection, 40},
      {"mostMoveCorrection", &Margins::mostMoveCorrection, 40},
      {"correctionBonus", &Margins::correctionBonus, 6},
      {"leafDepth", &Margins::leafDepth, 14},
      {"unblockedThree", &Margins::unblockedThree, 250},
      {"aspirationWindow", &Margins::aspirationWindow, 15},
  });
  return kFields;
}

}  // namespace gomoku::engine
