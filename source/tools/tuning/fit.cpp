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
  Descent(const engine::Weights& start, int first, int last)
      : exact_(parametersOf(start)), rounded_(exact_), first_(first), last_(last) {}

  /// As the engine will have them, so that the loss includes what rounding costs.
  const Parameters& rounded() const { return rounded_; }

  /// The rate falls in a straight line from `from` to `to`.
  template <typename Sample, typename Loss>
  void pass(std::vector<Sample>& samples, const Loss& addGradient, float from, float to) {
    constexpr std::size_t kBatch = 1024;
    std::ranges::shuffle(samples, shuffler_);
    for (std::size_t start = 0; start < samples.size(); start += kBatch) {
      Parameters gradient(layout::kTotal);
      addGradient(rounded_,
                  std::span(samples).subspan(start, std::min(kBatch, samples.size() - start)),
                  gradient);
      step(gradient,
           std::lerp(from, to, static_cast<float>(start) / static_cast<float>(samples.size())));
    }
  }

  engine::Weights weights() const {
    engine::Weights weights(rounded_.size());
    std::ranges::transform(rounded_, weights.begin(), [](float weight) {
      return static_cast<std::int16_t>(weight * engine::kWeightOne);
    });
    return weights;
  }

 private:
  void step(const Parameters& gradient, float rate) {
    constexpr float kDecay = 0.3F;
    // Keeps the weights of the rarest features from leaping about.
    constexpr float kDamping = 0.05F;
    const float warmUp = std::min(static_cast<float>(++steps_) / 100, 1.F);
    for (int index = first_; index < last_; ++index) {
      const float slope = gradient[index];
      mean_[index] = 0.9F * mean_[index] + 0.1F * slope + 1e-20F;
      square_[index] = 0.99F * square_[index] + 0.01F * slope * slope + 1e-20F;
      exact_[index] -=
          rate * warmUp *
          (mean_[index] / (std::sqrt(square_[index]) + kDamping) + kDecay * exact_[index]);
      rounded_[index] = std::nearbyint(exact_[index] * engine::kWeightOne) / engine::kWeightOne;
    }
  }

  Parameters exact_;
  Parameters rounded_;
  int first_;
  int last_;
  int steps_ = 0;
  Parameters mean_ = Parameters(layout::kTotal);
  Parameters square_ = Parameters(layout::kTotal);
  std::mt19937 shuffler_{1};
};

std::ostream& operator<<(std::ostream& out, const NetworkLoss& loss) {
  return out << "value " << loss.value << ", moves " << loss.moves;
}

NetworkLoss operator/(const NetworkLoss& loss, double count) {
  return {loss.value / count, loss.moves / count};
}

template <typename Sample, typename Add, typename Loss>
engine::Weights descend(Descent descent, const std::vector<TrainingGame>& games, const Add& add,
                        const Loss& lossOf, float rate, int passes, std::ostream& log) {
  std::vector<Sample> training;
  std::vector<Sample> check;
  for (std::size_t index = 0; index < games.size(); ++index) {
    add(games[index], index % 20 == 0 ? check : training);
  }
  log << training.size() << " positions\n";
  const auto rateAt = [&](int pass) {
    return rate * static_cast<float>(passes - pass) / static_cast<float>(passes);
  };
  for (int pass = 0; pass <= passes; ++pass) {
    if (pass > 0) {
      descent.pass(training, lossOf, rateAt(pass - 1), rateAt(pass));
    }
    Parameters unused(layout::kTotal);
    log << "after " << pass << " passes, held out: "
        << lossOf(descent.rounded(), check, unused) / static_cast<double>(check.size())
        << std::endl;
  }
  return descent.weights();
}

}  // namespace

Parameters parametersOf(const engine::Weights& weights) {
  Parameters parameters(weights.size());
  std::ranges::transform(weights, parameters.begin(), [](std::int16_t weight) {
    return static_cast<float>(weight) / engine::kWeightOne;
  });
  return parameters;
}

engine::Weights untrainedWeights() {
  engine::Weights weights(layout::kTotal);
  engine::Random random(1);
  for (int index = 0; index < layout::kPolicy; ++index) {
    const int size = index < layout::kMixWeights ? 2 : 40;
    weights[index] = static_cast<std::int16_t>(random.below(2 * size + 1) - size);
  }
  for (int pressure = 0; pressure < layout::kPressures; ++pressure) {
    for (int shape = 0; shape < engine::kShapes; ++shape) {
      const int block = layout::kPolicy + pressure * layout::kPolicyBlock;
      weights[block + layout::kOwnFactors + shape] = static_cast<std::int16_t>(60 * shape);
      weights[block + layout::kOpponentFactors + shape] = static_cast<std::int16_t>(40 * shape);
    }
  }
  return weights;
}

engine::Weights fitNetwork(const engine::Weights& start, const std::vector<TrainingGame>& games,
                           int passes, std::ostream& log) {
  const engine::Policy policy(start);
  const auto add = [&](const TrainingGame& game, std::vector<PositionSample>& samples) {
    addSamples(game, policy, samples);
  };
  return descend<PositionSample>({start, 0, layout::kPolicy}, games, add, networkLoss, 0.002F,
                                 passes, log);
}

engine::Weights fitPolicy(const engine::Weights& start, const std::vector<TrainingGame>& games,
                          int passes, std::ostream& log) {
  const auto add = [](const TrainingGame& game, std::vector<MoveSample>& samples) {
    addSamples(game, samples);
  };
  return descend<MoveSample>({start, layout::kPolicy, layout::kTotal}, games, add, moveLoss, 0.02F,
                             passes, log);
}

}  // namespace gomoku::tuning
