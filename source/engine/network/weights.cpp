#include "gomoku/engine/network/weights.hpp"

#include <array>
#include <fstream>
#include <stdexcept>

namespace gomoku::engine {
namespace {

constexpr std::array<std::int16_t, layout::kTotal> kShipped{
#include "weights.inc"
};

int pairIndex(Shape stronger, Shape weaker) {
  const auto high = static_cast<int>(stronger);
  return high * (high + 1) / 2 + static_cast<int>(weaker);
}

}  // namespace

std::vector<int> factorsOf(const Pattern& pattern) {
  std::vector<int> factors{kShapes + kShapePairs + pairIndex(pattern[0], pattern[1]),
                           kShapes + 2 * kShapePairs + static_cast<int>(threatOf(pattern))};
  for (std::size_t first = 0; first < pattern.size(); ++first) {
    factors.push_back(static_cast<int>(pattern[first]));
    for (std::size_t second = first + 1; second < pattern.size(); ++second) {
      factors.push_back(kShapes + pairIndex(pattern[first], pattern[second]));
    }
  }
  return factors;
}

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
  for (std::int16_t weight = 0; file >> weight >> comma;) {
    weights.push_back(weight);
  }
  if (weights.size() != layout::kTotal) {
    throw std::runtime_error(path + " does not hold " + std::to_string(layout::kTotal) +
                             " weights");
  }
  return weights;
}

}  // namespace gomoku::engine
