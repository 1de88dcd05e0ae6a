#include "engine/search/time_manager.hpp"

#include <algorithm>

namespace gomoku::engine {

bool TimeManager::wantsAnotherIteration(const Line& best, std::uint64_t nodes, Duration elapsed) {
  stableIterations_ = best.moves[0] == bestMove_ ? stableIterations_ + 1 : 0;
  bestMove_ = best.moves[0];
  const Score score = std::clamp(best.score, -kMostEvaluation, kMostEvaluation);
  const Score fall = recentScore_.value_or(score) - score;
  recentScore_ = score + fall * 2 / 3;
  if (nodes >= softNodes_) {
    return false;
  }
  if (!usualTime_) {
    return true;
  }
  // The usual time is multiplied by three factors, each of which is above 1 for a doubtful move.
  const double forInstability = 1.5 - 0.1 * std::min(stableIterations_, 7);
  const double forFallingScore =
      1 + std::clamp(static_cast<double>(fall) / kScorePerLogit, -0.2, 0.8);
  // If the other moves were refuted with few nodes, none of them is a rival.
  const double shareOfBest = static_cast<double>(best.nodes) / static_cast<double>(nodes + 1);
  const double forRivals = 1.6 - std::min(shareOfBest, 1.0);
  // An iteration runs on well past its start, so the last one starts at this share of the time.
  constexpr double kLastStart = 0.8;
  return elapsed < *usualTime_ * (kLastStart * forInstability * forFallingScore * forRivals);
}

}  // namespace gomoku::engine
