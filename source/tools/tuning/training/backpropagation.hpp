#pragma once

#include <memory>
#include <span>
#include <vector>

#include "tools/tuning/training/samples.hpp"

namespace gomoku::tuning {

/// The network's weights in floating point, or their gradient, laid out as the engine's weights.
using Parameters = std::vector<float>;

Parameters parametersOf(const engine::Weights& weights);

/// Sums of the Kullback-Leibler divergence from the targets, and for the volatility of half the
/// squared error. Each is 0 for a perfect network.
struct TrainingLoss {
  /// What the gradient follows is the value's loss plus these shares of the others.
  static constexpr float kPolicyShare = 0.1F;
  static constexpr float kVolatilityShare = 0.05F;

  double value = 0;
  double policy = 0;
  double volatility = 0;
  std::size_t valueSamples = 0;
  std::size_t policySamples = 0;
};

/// The engine's network in floating point, for one thread.
class BatchRunner {
 public:
  virtual ~BatchRunner() = default;

  /// Takes a batch of `set`'s samples through the network. It adds to `loss`, and to `gradient`
  /// unless that is null.
  virtual void run(const Parameters& weights, const SampleSet& set, std::span<const Sample> batch,
                   TrainingLoss& loss, Parameters* gradient) = 0;
};

/// One that is built for the best vector instructions of this processor.
std::unique_ptr<BatchRunner> makeBatchRunner();

}  // namespace gomoku::tuning
