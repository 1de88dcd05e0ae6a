#pragma once

#include <iosfwd>

#include "tools/tuning/losses.hpp"

namespace gomoku::tuning {

/// Where learning begins: noise for the network, and a taste for longer lines in the policy.
engine::Weights untrainedWeights();

/// Gradient descent from `start`, of the network or of the linear policy below it. After each pass
/// they log the loss on every twentieth game, which they do not learn from.
engine::Weights fitNetwork(const engine::Weights& start, const std::vector<TrainingGame>& games,
                           int passes, std::ostream& log);
engine::Weights fitPolicy(const engine::Weights& start, const std::vector<TrainingGame>& games,
                          int passes, std::ostream& log);

Parameters parametersOf(const engine::Weights& weights);

}  // namespace gomoku::tuning
