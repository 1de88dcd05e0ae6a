#pragma once

#include <span>
#include <vector>

#include "tools/tuning/samples.hpp"

/// The engine's two models in floating point. Each function returns the summed cross-entropy of a
/// batch, and adds its gradient. Both arrays are laid out as the engine's weights.
namespace gomoku::tuning {

using Parameters = std::vector<float>;

struct NetworkLoss {
  double value = 0;
  double moves = 0;
};

/// The gradient is that of the value's loss plus this share of the moves'.
inline constexpr float kShareOfMoves = 0.15F;

NetworkLoss networkLoss(const Parameters& weights, std::span<const PositionSample> batch,
                        Parameters& gradient);

double moveLoss(const Parameters& weights, std::span<const MoveSample> batch, Parameters& gradient);

/// Turns the ratings of some moves, of which the first is right, into their gradient.
double softmaxErrors(std::vector<float>& ratings);

}  // namespace gomoku::tuning
