#pragma once

#include <iosfwd>

#include "tools/tuning/self_play.hpp"

namespace gomoku::tuning {

/// Simultaneous perturbation: two players, whose margins lie either side of today's, play each
/// opening with both colours, and the margins move towards the winner's. The games go to `games`,
/// and now and then the margins to `log`.
void tuneMargins(const engine::Weights& weights, int pairs, std::uint64_t nodes,
                 engine::Random& random, std::ostream& games, std::ostream& log);

}  // namespace gomoku::tuning
