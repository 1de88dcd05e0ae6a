#pragma once

#include <span>
#include <string_view>

#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// The numbers that shape the search, which `wxgomoku-tune margins` fits. Depths are in sixteenths
/// of a ply, and ratings in the units of kRatingPerLogit.
struct Margins {
  // The depth that a move uses up, where that is not one ply: a block of an open three, a reply to
  // a fork, an open three and a four.
  int blockCost = 7;
  int parryCost = 12;
  int threeCost = 13;
  int fourCost = 7;

  // From this depth on, the table's move is extended if all others fall short of it by the margin.
  int singularDepth = 90;
  Score singularMargin = 93;
  int singularExtension = 11;

  // A node whose evaluation is this far above beta, or this far below alpha, is not searched.
  Score futilityBase = 4;
  Score futilityPerPly = 43;
  Score futilityAtFork = 20;
  Score futilityNotImproving = 10;
  Score razorBase = 144;
  Score razorPerPly = 149;

  // A pass is tried from this depth on, and this far above beta.
  int nullMoveDepth = 32;
  Score nullMoveMargin = 0;
  int nullMoveReduction = 55;

  /// The depth that a node loses if the table has no move for it.
  int noTableMoveReduction = 4;

  // The parts of the reduction of every move but the first.
  int baseReduction = 3;
  int lateReduction = 9;
  /// For each logit by which its rating falls short of the best, and more of that in deep searches.
  int gapReduction = 7;
  int deepGapReduction = 4;
  /// For each logit by which the evaluation falls short of alpha.
  int deficitReduction = 10;
  int cutNodeReduction = 6;
  int notImprovingReduction = 3;

  // The share of the reduction, in sixteenths, that holds against an open three, at the root and on
  // the principal variation.
  int pressedReduction = 16;
  int rootReduction = 10;
  int pvReduction = 19;

  // Moves are pruned beyond this gap in rating to the best, which narrows for each logit by which
  // the evaluation falls short of alpha.
  int gapBase = 525;
  int gapPerPly = 200;
  int gapPerDeficit = 40;

  // They are also pruned beyond this count, in sixteenths. So many more are tried while all lose.
  int movesBase = 13;
  int movesPerPly = 44;
  int extraLosingMoves = 8;

  // The most that the history may add to a move's rating, and how fast it learns.
  int mostHistory = 296;
  int historyBonus = 28;
  int counterMoveBonus = 220;

  // The most that the history may add to an evaluation, and how fast it learns.
  Score mostThreatCorrection = 80;
  Score mostMoveCorrection = 80;
  int correctionBonus = 12;

  /// How far below depth zero the blocks of open threes are followed.
  int leafDepth = 32;
  /// How much worse than its evaluation a leaf is in which an open three is left to a four.
  Score unblockedThree = 530;
};

struct MarginField {
  std::string_view name;
  int Margins::*member;
  /// A change that is large enough for games to show its effect.
  int step;
};

std::span<const MarginField> marginFields();

}  // namespace gomoku::engine
