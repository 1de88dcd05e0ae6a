#pragma once

#include <span>
#include <vector>

#include "tools/tuning/samples.hpp"

/// The engine's two models in floating point. Each function returns the summed cross-entropy of a
/// batch, and adds its gradient. Both arrays are laid out as the engine's weights.
namespace gomoku::tuning {

using Parameters = std::vector<float>;

double valueLoss(const Parameters& weights, std::span<const ValueSample> batch,
                 Parameters& gradient);

double moveLoss(const Parameters& weights, std::span<const MoveSample> batch, Parameters& gradient);

/// By the number of a pattern.
const std::vector<std::vector<int>>& patternFactors();

}  // namespace gomoku::tuning
