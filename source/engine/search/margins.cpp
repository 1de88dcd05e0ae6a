#include "gomoku/engine/search/margins.hpp"

#include <array>

namespace gomoku::engine {

std::span<const MarginField> marginFields() {
  static constexpr auto kFields = std::to_array<MarginField>({
      {"blockCost", &Margins::blockCost, 4},
      {"parryCost", &Margins::parryCost, 4},
      {"threeCost", &Margins::threeCost, 4},
      {"singularExtension", &Margins::singularExtension, 6},
      {"singularMargin", &Margins::singularMargin, 35},
      {"singularDepth", &Margins::singularDepth, 24},
      {"deficitReduction", &Margins::deficitReduction, 6},
      {"fourCost", &Margins::fourCost, 5},
      {"futilityBase", &Margins::futilityBase, 35},
      {"futilityPerPly", &Margins::futilityPerPly, 25},
      {"razorBase", &Margins::razorBase, 90},
      {"razorPerPly", &Margins::razorPerPly, 70},
      {"nullMoveReduction", &Margins::nullMoveReduction, 20},
      {"gapReduction", &Margins::gapReduction, 4},
      {"lateReduction", &Margins::lateReduction, 10},
      {"noHashMoveReduction", &Margins::noHashMoveReduction, 8},
      {"baseReduction", &Margins::baseReduction, 5},
      {"pressedReduction", &Margins::pressedReduction, 5},
      {"leafDepth", &Margins::leafDepth, 14},
      {"rootReduction", &Margins::rootReduction, 5},
      {"bestLineReduction", &Margins::bestLineReduction, 5},
      {"gapBase", &Margins::gapBase, 200},
      {"gapPerPly", &Margins::gapPerPly, 60},
      {"movesBase", &Margins::movesBase, 28},
      {"movesPerPly", &Margins::movesPerPly, 20},
      {"mostHistory", &Margins::mostHistory, 180},
      {"counterMoveBonus", &Margins::counterMoveBonus, 80},
      {"unblockedThree", &Margins::unblockedThree, 250},
  });
  return kFields;
}

}  // namespace gomoku::engine
