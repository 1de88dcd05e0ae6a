#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "gomoku/engine/network/features.hpp"

namespace gomoku::engine {

/// The fixed-point values of a layer.
template <int Count>
struct alignas(64) Units {
  std::array<std::int16_t, static_cast<std::size_t>(Count)> values;
};

/// Black's channels, then White's.
using Channels = Units<layout::kChannels>;

/// The weights of two neighbouring inputs lie side by side, as multiply-add instructions take them.
template <int Inputs, int Outputs>
struct alignas(64) Matrix {
  std::array<std::int16_t, std::size_t{Inputs} * Outputs> weights;
};

/// The layers above the pooled channels, for one side to move.
struct Head {
  Matrix<layout::kPooled, layout::kMixed> mix;
  std::array<Units<layout::kMixed>, layout::kPressures> mixBiases;
  Matrix<layout::kMixed, layout::kHidden> hidden;
  Units<layout::kHidden> hiddenBias;
  Units<layout::kHidden> output;
  Units<layout::kMixed> direct;
  Units<layout::kMixed> volatilityOfMixed;
  Units<layout::kHidden> volatilityOfHidden;
  Matrix<layout::kMixed, layout::kQuery> query;
  std::array<Units<layout::kQuery>, layout::kPressures> queryBiases;
  std::array<std::array<std::int16_t, layout::kMoveFeatures>, layout::kPressures> moveWeights;
  int outputBias;
  int volatilityBias;
};

/// All that the network needs under one rule.
struct NetworkTables {
  std::array<Head, 2> heads;
  /// By the side and the feature.
  std::array<std::vector<Channels>, 2> patterns;
  /// Each side's patternNumberTable().
  std::array<const std::uint16_t*, 2> patternNumbers;
  const Channels* lines;
  const ShapeTable* shapes;
};

/// Turns the weights into tables, for each rule when it is first played.
class Network {
 public:
  explicit Network(Weights weights) : weights_(std::move(weights)) {}
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  /// Only the first call for a rule changes anything, so threads may share the later ones.
  const NetworkTables& tablesFor(Rule rule);

 private:
  Weights weights_;
  std::vector<Channels> lines_;
  std::map<Rule, NetworkTables> tables_;
};

}  // namespace gomoku::engine
