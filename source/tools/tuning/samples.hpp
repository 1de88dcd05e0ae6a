#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/network/policy.hpp"
#include "tools/tuning/self_play.hpp"

namespace gomoku::tuning {

struct PatternCount {
  std::uint16_t pattern;
  std::uint16_t count;
};

struct ValueSample {
  /// The side to move, then its opponent.
  std::array<std::vector<PatternCount>, 2> sides;
  /// The share of the points that the side to move can expect.
  float target = 0;
};

struct MoveSample {
  engine::Pressure pressure;
  /// The best move comes first.
  std::vector<engine::MoveFeatures> moves;
};

struct Samples {
  std::vector<ValueSample> values;
  std::vector<MoveSample> moves;
};

std::array<std::vector<PatternCount>, 2> patternsOf(const engine::SearchBoard& board);

/// Adds the positions of the kinds that a search asks the evaluation and the policy about.
void addSamples(const TrainingGame& game, Samples& samples);

}  // namespace gomoku::tuning
