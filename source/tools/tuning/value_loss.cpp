#include <algorithm>
#include <cmath>

#include "tools/tuning/losses.hpp"

namespace gomoku::tuning {
namespace {

using namespace engine::layout;

using Embedding = std::array<float, kWidth>;
using Inputs = std::array<float, kInputs>;

void addScaled(float* __restrict to, const float* __restrict from, float scale, int count) {
#pragma GCC unroll 1
  for (int index = 0; index < count; ++index) {
    to[index] += scale * from[index];
  }
}

/// Takes the sums through the layers and back. Returns the loss, and the sums' gradient.
double throughLayers(const Parameters& weights, const Inputs& sums, float target,
                     Parameters& gradient, Inputs& sumsGradient) {
  Inputs inputs{};
  float output = weights[kOutputBias];
  for (int index = 0; index < kInputs; ++index) {
    inputs[index] = std::max(sums[index] + weights[kInputBias + index], 0.F);
    output += sums[index] * weights[kDirectWeights + index];
  }
  std::array<float, kHidden> hidden{};
  std::copy_n(&weights[kHiddenBias], kHidden, hidden.begin());
  for (int index = 0; index < kInputs; ++index) {
    for (int unit = 0; unit < kHidden; ++unit) {
      hidden[unit] += inputs[index] * weights[kHiddenWeights + unit * kInputs + index];
    }
  }
  for (int unit = 0; unit < kHidden; ++unit) {
    output += std::max(hidden[unit], 0.F) * weights[kOutputWeights + unit];
  }
  const float predicted = 1 / (1 + std::exp(-std::clamp(output, -15.F, 15.F)));
  const float error = predicted - target;
  gradient[kOutputBias] += error;
  for (int unit = 0; unit < kHidden; ++unit) {
    if (hidden[unit] > 0) {
      const float blame = error * weights[kOutputWeights + unit];
      gradient[kOutputWeights + unit] += error * hidden[unit];
      gradient[kHiddenBias + unit] += blame;
      addScaled(&gradient[kHiddenWeights + unit * kInputs], inputs.data(), blame, kInputs);
      addScaled(sumsGradient.data(), &weights[kHiddenWeights + unit * kInputs], blame, kInputs);
    }
  }
  for (int index = 0; index < kInputs; ++index) {
    sumsGradient[index] = inputs[index] > 0 ? sumsGradient[index] : 0;
    gradient[kInputBias + index] += sumsGradient[index];
    gradient[kDirectWeights + index] += error * sums[index];
    sumsGradient[index] += error * weights[kDirectWeights + index];
  }
  return -(target * std::log(predicted) + (1 - target) * std::log(1 - predicted));
}

}  // namespace

const std::vector<std::vector<int>>& patternFactors() {
  static const auto all = [] {
    std::vector<std::vector<int>> factors;
    std::ranges::transform(engine::allPatterns(), std::back_inserter(factors), engine::factorsOf);
    return factors;
  }();
  return all;
}

double valueLoss(const Parameters& weights, std::span<const ValueSample> batch,
                 Parameters& gradient) {
  const auto& factors = patternFactors();
  std::vector<Embedding> embeddings(engine::kPatterns);
  std::vector<Embedding> blame(engine::kPatterns);
  for (int pattern = 0; pattern < engine::kPatterns; ++pattern) {
    for (const int factor : factors[pattern]) {
      addScaled(embeddings[pattern].data(), &weights[kEmbedding + factor * kWidth], 1, kWidth);
    }
  }
  double loss = 0;
  for (const auto& [sides, target] : batch) {
    Inputs sums{};
    Inputs sumsGradient{};
    for (std::size_t side = 0; side < 2; ++side) {
      for (const auto& [pattern, count] : sides[side]) {
        addScaled(&sums[side * kWidth], embeddings[pattern].data(), count, kWidth);
      }
    }
    loss += throughLayers(weights, sums, target, gradient, sumsGradient);
    for (std::size_t side = 0; side < 2; ++side) {
      for (const auto& [pattern, count] : sides[side]) {
        addScaled(blame[pattern].data(), &sumsGradient[side * kWidth], count, kWidth);
      }
    }
  }
  for (int pattern = 0; pattern < engine::kPatterns; ++pattern) {
    for (const int factor : factors[pattern]) {
      addScaled(&gradient[kEmbedding + factor * kWidth], blame[pattern].data(), 1, kWidth);
    }
  }
  return loss;
}

}  // namespace gomoku::tuning
