#pragma once

#include <cstdint>
#include <iosfwd>

#include "gomoku/engine/network/weights.hpp"

namespace gomoku::tuning {

struct MarginOptions {
  int pairs = 2000;
  /// For a move. A limit of nodes would favour margins that make nodes costly.
  int milliseconds = 10;
  std::uint64_t seed = 1;
  int threads = 1;
};

/// Simultaneous perturbation (SPSA): two players, whose margins lie either side of today's, play
/// each opening with both colours, and the margins move towards the winner's. It prints the final
/// margins to `out`, and those on the way to `log`.
void tuneMargins(const engine::Weights& weights, const MarginOptions& options, std::ostream& out,
                 std::ostream& log);

}  // namespace gomoku::tuning
