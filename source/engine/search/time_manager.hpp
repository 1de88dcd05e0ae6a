#pragma once

#include <chrono>
#include <cstdint>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Decides after each iteration whether the soft limits are reached. A plain move gets less than
/// the usual time, and a doubtful one more.
class TimeManager {
 public:
  using Duration = std::chrono::steady_clock::duration;

  explicit TimeManager(const SearchLimits& limits)
      : usualTime_(limits.usualTime), softNodes_(limits.softNodes) {}

  /// `nodes` are those of this thread's iterations so far, and `best` is the last one's result.
  bool wantsAnotherIteration(const Line& best, std::uint64_t nodes, Duration elapsed);

 private:
  std::optional<Duration> usualTime_;
  std::uint64_t softNodes_;
  std::optional<Point> bestMove_;
  int stableIterations_ = 0;
  /// A running mean of the iterations' scores.
  std::optional<Score> recentScore_;
};

}  // namespace gomoku::engine
