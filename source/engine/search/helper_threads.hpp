#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// What one thread has concluded.
struct ThreadResult {
  Line line;
  /// Of its last complete iteration.
  int depth = 0;
};

/// A proved win or loss, if a thread has one. Otherwise the threads vote, and a vote weighs more
/// with its depth and its score. Requires a result.
const ThreadResult& electedResult(std::span<const ThreadResult> results);

/// The threads beyond the first (Lazy SMP). Each searches the same position, and they share the
/// transposition table. They stop when this goes.
class HelperThreads {
 public:
  /// The arguments have to outlive this.
  HelperThreads(Engine& engine, const Position& position, const std::vector<RatedMove>& moves,
                const SearchOptions& options, int mostDepth);
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;
  ~HelperThreads();

  std::uint64_t nodes() const;

  /// Stops the threads, and returns the results of those that have completed an iteration.
  std::vector<ThreadResult> finish();

 private:
  struct Helper;

  StopFlag stop_ = false;
  std::vector<std::unique_ptr<Helper>> helpers_;
};

}  // namespace gomoku::engine
