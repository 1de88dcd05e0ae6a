#pragma once

#include <span>
#include <string_view>

#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// The numbers that shape the search, which `wxgomoku-tune margins` fits. Depths are in sixteenths
/// of a ply, and ratings are in the units of kRatingPerLogit.
struct Margins {
  // The depth that a move uses up, where that is not one ply: a block of an open three, a reply to
  // a fork, an open three and a four.
  int blockCost = 7;
  int parryCost = 12;
  int threeCost = 13;
  int fourCost = 7;

  // The stored move gains this depth if all others fall short of its score by the margin.
  int singularExtension = 11;
  Score singularMargin = 93;
  int singularDepth = 90;

  // Beyond these the evaluation alone settles a node.
  Score futilityBase = 4;
  Score futilityPerPly = 43;
  Score razorBase = 144;
  Score razorPerPly = 149;

  // Depth taken off: after a pass, for an unlikely move, a late one, and a node with no stored
  // move.
  int nullMoveReduction = 55;
  int gapReduction = 9;
  int lateReduction = 9;
  int noHashMoveReduction = 4;
  /// And for each logit by which the evaluation falls short of alpha.
  int deficitReduction = 10;
  /// And for any move but the first.
  int baseReduction = 5;
  /// The share of these, in sixteenths, that holds against an open three, at the root and on the
  /// best line.
  int pressedReduction = 16;
  int rootReduction = 10;
  int bestLineReduction = 19;

  // Moves are dropped beyond this gap in rating to the likeliest, or this count in sixteenths.
  int gapBase = 525;
  int gapPerPly = 200;
  int movesBase = 13;
  int movesPerPly = 44;

  // What experience in this search may add to a move's rating.
  int mostHistory = 296;
  int counterMoveBonus = 220;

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
