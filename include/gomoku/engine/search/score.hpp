#pragma once

#include <cmath>

namespace gomoku::engine {

/// For the side to move. A forced result counts the plies to its five.
using Score = int;

/// In the engine's games against itself, a score of this much means odds of e to 1.
inline constexpr Score kScorePerLogit = 200;
/// In the chances that people are shown, a score of this much means odds of e to 1. It is larger,
/// since a beginner turns a lead into a win less often than the engine does; see docs/coach.md.
inline constexpr Score kPeoplesScorePerLogit = 260;
inline constexpr Score kMostEvaluation = 4000;
inline constexpr Score kFiveMade = 30000;
inline constexpr Score kBeyondScores = kFiveMade + 1;

/// The unit of Assessment::volatility, and the most that it can be.
inline constexpr int kVolatilityPerLogit = 16;
inline constexpr int kMostVolatility = 31;

/// What the network says of a position.
struct Assessment {
  Score score = 0;
  /// How far a search is expected to move that score. It is low in a quiet position.
  int volatility = 0;
};

/// The share of the points that the side to move can expect, from 0 to 1. `scorePerLogit` is the
/// score that means odds of e to 1.
inline double winningChance(Score score, Score scorePerLogit = kPeoplesScorePerLogit) {
  return 1 / (1 + std::exp(static_cast<double>(-score) / scorePerLogit));
}

constexpr Score winIn(int plies) {
  return kFiveMade - plies;
}

constexpr Score lossIn(int plies) {
  return -winIn(plies);
}

/// The plies until the winner's five, for a score that is decided.
constexpr int pliesToFive(Score score) {
  return kFiveMade - (score < 0 ? -score : score);
}

constexpr bool isWin(Score score) {
  return score > winIn(1000);
}

constexpr bool isLoss(Score score) {
  return isWin(-score);
}

constexpr bool isDecided(Score score) {
  return isWin(score) || isLoss(score);
}

}  // namespace gomoku::engine
