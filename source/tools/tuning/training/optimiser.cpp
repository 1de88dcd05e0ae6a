#include "tools/tuning/training/optimiser.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace gomoku::tuning {

Optimiser::Optimiser(const engine::Weights& start)
    : exact_(parametersOf(start)),
      firstMoments_(start.size()),
      secondMoments_(start.size()),
      rounded_(exact_) {}

engine::Weights Optimiser::weights() const {
  engine::Weights weights(rounded_.size());
  std::ranges::transform(rounded_, weights.begin(), [](float weight) {
    return static_cast<std::int16_t>(weight * engine::kWeightOne);
  });
  return weights;
}

void Optimiser::step(const Parameters& gradient, float rate) {
  constexpr float kFirstBeta = 0.9F;
  constexpr float kSecondBeta = 0.995F;
  constexpr float kWeightDecay = 0.05F;
  // It is large, which keeps the weights of the rarest features from leaping about.
  constexpr float kEpsilon = 0.02F;
  // Keeps the moments of unused weights out of the slow, subnormal numbers.
  constexpr float kTiny = 1e-20F;
  constexpr float kWarmUpSteps = 200;
  const auto steps = static_cast<float>(++steps_);
  const float warmRate = rate * std::min(steps / kWarmUpSteps, 1.F);
  const float biasCorrection = 1 / (1 - std::pow(kSecondBeta, steps));
  for (std::size_t index = 0; index < exact_.size(); ++index) {
    const float slope = gradient[index];
    const float first = kFirstBeta * firstMoments_[index] + (1 - kFirstBeta) * slope + kTiny;
    const float second =
        kSecondBeta * secondMoments_[index] + (1 - kSecondBeta) * slope * slope + kTiny;
    firstMoments_[index] = first;
    secondMoments_[index] = second;
    exact_[index] -= warmRate * (first / (std::sqrt(second * biasCorrection) + kEpsilon) +
                                 kWeightDecay * exact_[index]) -
                     kTiny;
  }
  round();
}

void Optimiser::round() {
  // Adding and taking away so large a number rounds to a whole one, in a loop that is vectorised.
  constexpr float kRounder = 0x1.8p23F;
  for (std::size_t index = 0; index < exact_.size(); ++index) {
    rounded_[index] =
        (exact_[index] * engine::kWeightOne + kRounder - kRounder) / engine::kWeightOne;
  }
}

std::string Optimiser::save() const {
  std::string bytes(reinterpret_cast<const char*>(&steps_), sizeof steps_);
  for (const Parameters* const part : {&exact_, &firstMoments_, &secondMoments_}) {
    bytes.append(reinterpret_cast<const char*>(part->data()), part->size() * sizeof(float));
  }
  return bytes;
}

bool Optimiser::restore(std::string_view bytes) {
  const std::size_t partSize = exact_.size() * sizeof(float);
  if (bytes.size() != sizeof steps_ + 3 * partSize) {
    return false;
  }
  std::memcpy(&steps_, bytes.data(), sizeof steps_);
  bytes.remove_prefix(sizeof steps_);
  for (Parameters* const part : {&exact_, &firstMoments_, &secondMoments_}) {
    std::memcpy(part->data(), bytes.data(), partSize);
    bytes.remove_prefix(partSize);
  }
  round();
  return true;
}

}  // namespace gomoku::tuning
