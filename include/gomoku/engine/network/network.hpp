#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "gomoku/engine/network/features.hpp"

namespace gomoku::engine {

/// Black's channels, then White's.
struct alignas(64) Channels {
  std::array<std::int16_t, layout::kChannels> values{};
};

/// The weights of two neighbouring inputs lie side by side, as multiply-add instructions take them.
template <int Inputs, int Outputs>
struct alignas(64) Matrix {
  std::array<std::int16_t, std::size_t{Inputs} * Outputs> weights;
};

/// The layers above the sum of all points, for one side to move.
struct Head {
  Matrix<layout::kChannels, layout::kMixed> mix;
  Matrix<layout::kMixed, layout::kHidden> hidden;
  Matrix<layout::kMixed, layout::kChannels> query;
  std::array<Channels, layout::kPressures> queryBiases;
  std::array<std::int16_t, layout::kMixed> mixBias;
  std::array<std::int16_t, layout::kHidden> hiddenBias;
  std::array<std::int16_t, layout::kHidden> output;
  std::array<std::int16_t, layout::kMixed> direct;
  int outputBias;
};

/// All that the network needs under one rule.
struct NetworkTables {
  std::array<Head, 2> heads;
  /// By the side and the feature.
  std::array<std::vector<Channels>, 2> patterns;
  const Channels* lines;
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
