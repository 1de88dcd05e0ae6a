#include "engine/pattern_ratings.hpp"

#include <array>
#include <vector>

namespace gomoku::engine {
namespace {

/// A logistic regression on the moves that the engine chose in calm positions of its own games.
constexpr std::array<std::int16_t, std::size_t{2} * kFactors> kFactorRatings{
#include "pattern_ratings.inc"
};

struct PatternRating {
  int attack = 0;
  int defence = 0;
};

const std::vector<PatternRating>& patternRatings() {
  static const std::vector<PatternRating> all = [] {
    std::vector<PatternRating> ratings(kPatterns);
    for (int number = 0; number < kPatterns; ++number) {
      for (const int factor : factorsOf(allPatterns()[number])) {
        ratings[number].attack += kFactorRatings[factor];
        ratings[number].defence += kFactorRatings[kFactors + factor];
      }
    }
    return ratings;
  }();
  return all;
}

}  // namespace

void preparePatternRatings() {
  patternRatings();
}

int attackRating(const SearchBoard& board, Cell cell) {
  return patternRatings()[board.patternNumberAt(cell, board.toMove())].attack;
}

int defenceRating(const SearchBoard& board, Cell cell) {
  return patternRatings()[board.patternNumberAt(cell, otherSide(board.toMove()))].defence;
}

void rateByPatterns(const SearchBoard& board, MoveList& moves) {
  for (RatedMove& move : moves) {
    move.rating = attackRating(board, move.cell) + defenceRating(board, move.cell);
  }
}

}  // namespace gomoku::engine
