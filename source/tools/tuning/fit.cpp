#include "tools/tuning/fit.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>
#include <random>

namespace gomoku::tuning {
namespace {

namespace layout = engine::layout;

/// Adam with weight decay, over one stretch of the weights.
class Descent {
 public:
  Descent(int first, int last) : first_(first), last_(last) {}

  template <typename Sample, typename Loss>
  double pass(Parameters& weights, std::vector<Sample>& samples, const Loss& lossOf, float rate) {
    constexpr std::size_t kBatch = 1024;
    std::ranges::shuffle(samples, shuffler_);
    double loss = 0;
    for (std::size_t start = 0; start < samples.size(); start += kBatch) {
      Parameters gradient(layout::kTotal);
      loss += lossOf(weights,
                     std::span(samples).subspan(start, std::min(kBatch, samples.size() - start)),
                     gradient);
      step(weights, gradient, rate);
    }
    return loss / static_cast<double>(samples.size());
  }

 private:
  void step(Parameters& weights, const Parameters& gradient, float rate) {
    constexpr float kDecay = 0.02F;
    // Keeps the weights of the rarest features from leaping about.
    constexpr float kDamping = 0.05F;
    const float warmUp = std::min(static_cast<float>(++steps_) / 100, 1.F);
    for (int index = first_; index < last_; ++index) {
      const float slope = gradient[index];
      mean_[index] = 0.9F * mean_[index] + 0.1F * slope + 1e-20F;
      square_[index] = 0.99F * square_[index] + 0.01F * slope * slope + 1e-20F;
      weights[index] -=
          rate * warmUp *
          (mean_[index] / (std::sqrt(square_[index]) + kDamping) + kDecay * weights[index]);
    }
  }

  int first_;
  int last_;
  int steps_ = 0;
  Parameters mean_ = Parameters(layout::kTotal);
  Parameters square_ = Parameters(layout::kTotal);
  std::mt19937 shuffler_{1};
};

float rounded(float weight) {
  return std::round(weight * engine::kWeightOne);
}

}  // namespace

engine::Weights untrainedWeights() {
  engine::Weights weights(layout::kTotal);
  engine::Random random(1);
  for (int index = 0; index < layout::kOutputBias; ++index) {
    const int size = index < layout::kInputBias ? 3 : 50;
    weights[index] = static_cast<std::int16_t>(random.below(2 * size + 1) - size);
  }
  std::fill_n(&weights[layout::kInputBias], layout::kInputs, engine::kWeightOne);
  for (int pressure = 0; pressure < layout::kPressures; ++pressure) {
    for (int shape = 0; shape < engine::kShapes; ++shape) {
      const int block = layout::kPolicy + pressure * layout::kPolicyBlock;
      weights[block + layout::kOwnFactors + shape] = static_cast<std::int16_t>(60 * shape);
      weights[block + layout::kOpponentFactors + shape] = static_cast<std::int16_t>(40 * shape);
    }
  }
  return weights;
}

engine::Weights fit(const engine::Weights& start, const std::vector<TrainingGame>& games,
                    int passes, std::ostream& log) {
  Samples training;
  Samples check;
  for (std::size_t index = 0; index < games.size(); ++index) {
    addSamples(games[index], index % 20 == 0 ? check : training);
  }
  log << training.values.size() << " positions, " << training.moves.size() << " choices\n";
  Parameters weights(start.size());
  std::ranges::transform(start, weights.begin(), [](std::int16_t weight) {
    return static_cast<float>(weight) / engine::kWeightOne;
  });
  Descent values(0, layout::kPolicy);
  Descent moves(layout::kPolicy, layout::kTotal);
  for (int pass = 0; pass < passes; ++pass) {
    const float pace = static_cast<float>(passes - pass) / static_cast<float>(passes);
    Parameters unused(layout::kTotal);
    log << "pass " << pass + 1 << ": evaluation "
        << values.pass(weights, training.values, valueLoss, 0.003F * pace) << ", held out "
        << valueLoss(weights, check.values, unused) / static_cast<double>(check.values.size());
    // The policy is linear, and needs far fewer passes.
    if ((passes - pass) % 4 == 1) {
      log << "; policy " << moves.pass(weights, training.moves, moveLoss, 0.02F * pace)
          << ", held out "
          << moveLoss(weights, check.moves, unused) / static_cast<double>(check.moves.size());
    }
    log << std::endl;
  }
  engine::Weights fitted(start.size());
  std::ranges::transform(weights, fitted.begin(),
                         [](float weight) { return static_cast<std::int16_t>(rounded(weight)); });
  return fitted;
}

}  // namespace gomoku::tuning
