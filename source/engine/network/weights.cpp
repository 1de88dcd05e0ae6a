#include "gomoku/engine/network/weights.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

namespace gomoku::engine {
namespace {

constexpr std::array<std::int16_t, layout::kTotal> kShipped{
#include "weights.inc"
};

/// The layout of version 1.0, in which each side's patterns add up to 16 signed sums.
namespace small {

constexpr int kWidth = 16;
constexpr int kInputs = 2 * kWidth;
constexpr int kHidden = 16;
constexpr int kInputBias = kFactors * kWidth;
constexpr int kHiddenWeights = kInputBias + kInputs;
constexpr int kHiddenBias = kHiddenWeights + kHidden * kInputs;
constexpr int kOutputWeights = kHiddenBias + kHidden;
constexpr int kDirectWeights = kOutputWeights + kHidden;
constexpr int kOutputBias = kDirectWeights + kInputs;
constexpr int kPolicy = kOutputBias + 1;
constexpr int kTotal = kPolicy + layout::kPressures * layout::kPolicyBlock;

}  // namespace small

/// The same function in today's layout. A signed sum is the difference of two channels.
Weights widened(const Weights& old) {
  using namespace layout;
  Weights weights(kTotal);
  for (int index = 0; index < small::kInputBias; ++index) {
    const int place = index / small::kWidth * kWidth + index % small::kWidth;
    weights[place] = old[index];
    weights[place + small::kWidth] = static_cast<std::int16_t>(-old[index]);
  }
  std::int64_t biasesOutput = 0;
  for (int input = 0; input < small::kInputs; ++input) {
    const int channel = input / small::kWidth * kWidth + input % small::kWidth;
    weights[kMixWeights + channel * kMixed + input] = kWeightOne;
    weights[kMixWeights + (channel + small::kWidth) * kMixed + input] = -kWeightOne;
    for (int role = 0; role < kRoles; ++role) {
      weights[kMixBiases + role * kMixed + input] = old[small::kInputBias + input];
    }
    // The spare units copy the others and feed nothing, so that training can put them to use.
    for (int unit = 0; unit < kHidden; ++unit) {
      weights[kHiddenWeights + input * kHidden + unit] =
          old[small::kHiddenWeights + unit % small::kHidden * small::kInputs + input];
    }
    weights[kDirectWeights + input] = old[small::kDirectWeights + input];
    biasesOutput +=
        std::int64_t{old[small::kDirectWeights + input]} * old[small::kInputBias + input];
  }
  std::copy_n(&old[small::kHiddenBias], small::kHidden, &weights[kHiddenBias]);
  std::copy_n(&old[small::kOutputWeights], small::kHidden, &weights[kOutputWeights]);
  std::fill_n(&weights[kOutputBiases], kRoles,
              static_cast<std::int16_t>(old[small::kOutputBias] - biasesOutput / kWeightOne));
  std::copy(old.begin() + small::kPolicy, old.end(), &weights[kPolicy]);
  return weights;
}

}  // namespace

Weights shippedWeights() {
  return {kShipped.begin(), kShipped.end()};
}

std::string weightsText(std::span<const std::int16_t> weights) {
  std::string text = "// Written by wxgomoku-tune from the engine's games against itself.\n";
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const bool endsLine = (index + 1) % layout::kWidth == 0 || index + 1 == weights.size();
    text += std::to_string(weights[index]) + (endsLine ? ",\n" : ",");
  }
  return text;
}

Weights readWeightsFile(const std::string& path) {
  std::ifstream file(path);
  std::string heading;
  std::getline(file, heading);
  Weights weights;
  char comma = 0;
  for (std::int16_t weight = 0; weights.size() <= layout::kTotal && file >> weight >> comma;) {
    weights.push_back(weight);
  }
  if (weights.size() == small::kTotal) {
    return widened(weights);
  }
  if (weights.size() != layout::kTotal) {
    throw std::runtime_error(path + " does not hold " + std::to_string(layout::kTotal) +
                             " weights");
  }
  return weights;
}

}  // namespace gomoku::engine
