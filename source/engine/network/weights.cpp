#include "gomoku/engine/network/weights.hpp"

#include <array>
#include <fstream>
#include <stdexcept>
#include <string_view>

namespace gomoku::engine {
namespace {

constexpr std::array<std::int16_t, layout::kTotal> kShipped{
#include "weights.inc"
};

constexpr std::string_view kHeaderStart = "// wxgomoku network: ";

std::string shapeName() {
  using namespace layout;
  return std::to_string(kRows) + " rows, " + std::to_string(kChannels) + " channels, blocks of " +
         std::to_string(kBlockSide) + ", " + std::to_string(kMixed) + " mixed units, " +
         std::to_string(kHidden) + " hidden units, " + std::to_string(kTotal) + " weights";
}

void requireShape(std::istream& file, const std::string& path) {
  std::array<char, 200> line{};
  file.getline(line.data(), line.size());
  std::string_view header(line.data());
  if (header.ends_with('\r')) {
    header.remove_suffix(1);
  }
  if (!header.starts_with(kHeaderStart)) {
    throw std::runtime_error(
        path + " does not begin with the shape of a network. This program needs " + shapeName());
  }
  header.remove_prefix(kHeaderStart.size());
  if (header != shapeName()) {
    throw std::runtime_error(path + " holds a network of another shape: " + std::string(header) +
                             ". This program needs " + shapeName());
  }
}

}  // namespace

Weights shippedWeights() {
  return {kShipped.begin(), kShipped.end()};
}

std::string weightsText(std::span<const std::int16_t> weights) {
  constexpr std::size_t kWeightsPerLine = 32;
  std::string text = std::string(kHeaderStart) + shapeName() + '\n';
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const bool endsLine = (index + 1) % kWeightsPerLine == 0 || index + 1 == weights.size();
    text += std::to_string(weights[index]) + (endsLine ? ",\n" : ",");
  }
  return text;
}

Weights readWeightsFile(const std::string& path) {
  std::ifstream file(path);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  requireShape(file, path);
  Weights weights;
  char comma = 0;
  for (std::int16_t weight = 0; weights.size() <= layout::kTotal && file >> weight >> comma;) {
    weights.push_back(weight);
  }
  if (weights.size() != layout::kTotal) {
    throw std::runtime_error(path + " is damaged: it does not hold the " +
                             std::to_string(layout::kTotal) + " weights that it names");
  }
  return weights;
}

}  // namespace gomoku::engine
