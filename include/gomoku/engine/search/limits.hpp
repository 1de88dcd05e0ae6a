#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

namespace gomoku::engine {

/// Set by another thread to end a search. Apple's library has no std::stop_token.
using StopFlag = std::atomic<bool>;

/// Null stands for a flag that is never raised.
inline bool isRaised(const StopFlag* stop) {
  return stop != nullptr && *stop;
}

/// The first of these that is reached ends a search.
struct SearchLimits {
  /// A search on one thread that only this or the depth ends is the same on every machine.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const StopFlag* stop = nullptr;
  int depth = 100;
  // The soft limits end a search only between two iterations.
  /// What a move should take on average. A plain one takes less, and a doubtful one more.
  std::optional<std::chrono::steady_clock::duration> usualTime;
  std::uint64_t softNodes = std::numeric_limits<std::uint64_t>::max();

  /// One of so many equal parts of the nodes, and of the time that is left.
  SearchLimits share(int parts) const;
};

/// Counts one thread's nodes, and looks at the limits now and then.
class NodeCounter {
 public:
  explicit NodeCounter(const SearchLimits& limits) : limits_(limits) {}

  void add(std::uint64_t nodes) {
    // Only this thread writes, so no locked addition is needed.
    const std::uint64_t total = this->nodes() + nodes;
    nodes_.store(total, std::memory_order_relaxed);
    if (total >= nextCheck_) {
      checkLimits();
    }
  }

  /// Any thread may ask.
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  bool isStopped() const { return stopped_; }

 private:
  void checkLimits();

  SearchLimits limits_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::uint64_t nextCheck_ = 0;
  bool stopped_ = false;
};

}  // namespace gomoku::engine
