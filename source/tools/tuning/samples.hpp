#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/network/features.hpp"
#include "gomoku/engine/network/policy.hpp"
#include "tools/tuning/self_play.hpp"

namespace gomoku::tuning {

/// Black's pattern, White's and the four lines, as places in allFeatures().
using PointFeatures = std::array<std::uint16_t, 6>;

/// The rows of each line, and of each pattern of each side under each rule.
const std::vector<std::vector<engine::RowPair>>& allFeatures();

struct PositionSample {
  engine::Side toMove = engine::kBlack;
  int role = 0;
  engine::Pressure pressure = engine::Pressure::None;
  /// The share of the points that the side to move can expect.
  float target = 0;
  /// The best move, the other moves, and then the other points that have a stone in reach.
  std::vector<PointFeatures> points;
  /// The linear policy's, for the moves. None if there is no choice to learn from.
  std::vector<std::int16_t> ratings;
};

struct MoveSample {
  engine::Pressure pressure;
  /// The best move comes first.
  std::vector<engine::MoveFeatures> moves;
};

/// `best` may be kNoCell.
PositionSample sampleOf(const engine::SearchBoard& board, const engine::Policy& policy,
                        engine::Cell best, float target);

/// These add the positions of the kinds that a search asks the network and the policy about.
void addSamples(const TrainingGame& game, const engine::Policy& policy,
                std::vector<PositionSample>& samples);
void addSamples(const TrainingGame& game, std::vector<MoveSample>& samples);

}  // namespace gomoku::tuning
