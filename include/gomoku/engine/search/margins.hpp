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
  int blockCost = 1;
  int parryCost = 12;
  int threeCost = 12;
  int fourCost = 7;

  // From this depth on, the table's move is extended if all others fall short of it by the margin.
  int singularDepth = 97;
  Score singularMargin = 95;
  int singularExtension = 17;

  // A node whose evaluation is this far above beta, or this far below alpha, is not searched.
  Score futilityBase = 40;
  Score futilityPerPly = 38;
  Score futilityAtFork = 44;
  Score futilityNotImproving = 22;
  Score razorBase = 95;
  Score razorPerPly = 202;
  // Those two margins grow by so many sixteenths for each logit of volatility.
  int futilityByVolatility = 23;
  int razorByVolatility = 11;

  // A pass is tried from this depth on, and this far above beta.
  int nullMoveDepth = 27;
  Score nullMoveMargin = 79;
  int nullMoveReduction = 52;

  /// The depth that a node loses if the table has no move for it.
  int noTableMoveReduction = 13;

  // The parts of the reduction of every move but the first.
  int baseReduction = 1;
  int lateReduction = 5;
  /// For each logit by which its rating falls short of the best, and more of that in deep searches.
  int gapReduction = 8;
  int deepGapReduction = 5;
  /// For each logit by which the evaluation falls short of alpha.
  int deficitReduction = 7;
  /// For each doubling of the moves that look about as good as the best.
  int spreadReduction = 8;
  int cutNodeReduction = 9;
  int notImprovingReduction = 10;

  // The share of the reduction, in sixteenths, that holds against an open three, at the root and on
  // the principal variation.
  int pressedReduction = 17;
  int rootReduction = 12;
  int pvReduction = 13;

  // Moves are pruned beyond this gap in rating to the best, which narrows for each logit by which
  // the evaluation falls short of alpha.
  int gapBase = 349;
  int gapPerPly = 254;
  int gapPerDeficit = 83;

  // They are also pruned beyond this count, in sixteenths. So many more are tried while all lose.
  int movesBase = 49;
  int movesPerPly = 62;
  int extraLosingMoves = 9;

  // The most that the history may add to a move's rating, and how fast it learns.
  int mostHistory = 481;
  int historyBonus = 37;
  int counterMoveBonus = 231;

  // The most that the history may add to an evaluation, and how fast it learns.
  Score mostThreatCorrection = 151;
  Score mostMoveCorrection = 129;
  int correctionBonus = 12;

  /// How far below depth zero the blocks of open threes are followed.
  int leafDepth = 24;
  /// How much worse than its evaluation a leaf is in which an open three is left to a four.
  Score unblockedThree = 53;

  /// How far the first window of an iteration reaches to each side of the last score.
  Score aspirationWindow = 18;
};

struct MarginField {
  std::string_view name;
  int Margins::*member;
  /// A change that is large enough for games to show its effect.
  int step;
};

std::span<const MarginField> marginFields();

}  // namespace gomoku::engine
