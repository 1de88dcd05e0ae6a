#pragma once

#include <iosfwd>

#include "tools/tuning/losses.hpp"

namespace gomoku::tuning {

/// Where learning begins: noise for the evaluation, and a taste for longer lines in the policy.
engine::Weights untrainedWeights();

/// Gradient descent from `start`. After each pass it logs the loss on every twentieth game, which
/// it does not learn from.
engine::Weights fit(const engine::Weights& start, const std::vector<TrainingGame>& games,
                    int passes, std::ostream& log);

}  // namespace gomoku::tuning
