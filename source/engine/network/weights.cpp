#include "gomoku/engine/network/weights.hpp"

#include <array>
#include <fstream>
#include <stdexcept>

namespace gomoku::engine {
namespace {

constexpr std::array<std::int16_t, layout::kTotal> kShipped{
#include "weights.inc"
};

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
  if (weights.size() != layout::kTotal) {
    throw std::runtime_error(path + " does not hold " + std::to_string(layout::kTotal) +
                             " weights");
  }
  return weights;
}

}  // namespace gomoku::engine
