#include "gomoku/engine/search/limits.hpp"

#include <algorithm>

namespace gomoku::engine {

SearchLimits SearchLimits::share(int parts) const {
  SearchLimits part = *this;
  part.nodes /= static_cast<unsigned>(parts);
  if (deadline) {
    const auto now = std::chrono::steady_clock::now();
    part.deadline = now + (*deadline - now) / parts;
  }
  return part;
}

void NodeCounter::checkLimits() {
  constexpr std::uint64_t kNodesBetweenChecks = 256;
  nextCheck_ = std::min(nodes() + kNodesBetweenChecks, limits_.nodes);
  stopped_ = stopped_ || nodes() >= limits_.nodes || isRaised(limits_.stop) ||
             (limits_.deadline && std::chrono::steady_clock::now() >= *limits_.deadline);
}

}  // namespace gomoku::engine
