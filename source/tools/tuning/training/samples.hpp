#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gomoku/engine/network/features.hpp"
#include "gomoku/engine/network/move_features.hpp"
#include "gomoku/engine/random.hpp"
#include "tools/tuning/games/training_game.hpp"

namespace gomoku::tuning {

/// The rows of each line, and of each pattern of each side under each rule.
const std::vector<std::vector<engine::RowPair>>& allFeatures();

/// Blocks and regions are numbered on a grid of this width, which leaves room for a border.
inline constexpr int kGridWidth = 10;

struct SamplePoint {
  /// The four lines, Black's pattern and White's, as places in allFeatures().
  std::array<std::uint16_t, 6> features;
  /// The first block of the board is in row 1 and column 1 of the grid.
  std::uint8_t block;
  /// Only for a point that is among the moves.
  engine::MoveFeatures moveFeatures;
};

/// One position, as the network sees it, with what it should say of it.
struct Sample {
  static constexpr int kMostTargets = 5;

  engine::Side toMove = engine::kBlack;
  int role = 0;
  engine::Pressure pressure = engine::Pressure::None;
  /// The share of the points that the side to move can expect.
  float valueTarget = 0;
  /// How likely each of the first moves should be. The other moves should not be chosen.
  std::array<float, kMostTargets> moveTargets{};
  /// So many of the points are moves, and come first. It is 0 if there is no choice to learn from.
  int moveCount = 0;
  /// Where the points lie in the SampleSet. Those that add nothing to the network are left out.
  std::size_t firstPoint = 0;
  int pointCount = 0;
};

class SampleSet {
 public:
  /// Adds the game's positions, except those that a search settles without the network. With
  /// `augmenter`, each gets a randomly shifted grid of blocks, and the position after one of its
  /// other candidates is added too.
  void addGame(const TrainingGame& game, engine::Random* augmenter);

  /// `candidates` may be empty, and then only the value is taught.
  void add(const engine::SearchBoard& board, float valueTarget,
           std::span<const engine::ScoredMove> candidates, Step gridShift = {});

  void shuffle(engine::Random& random);
  void clear();

  std::span<const Sample> samples() const { return samples_; }
  std::span<const SamplePoint> pointsOf(const Sample& sample) const {
    return std::span(points_).subspan(sample.firstPoint, sample.pointCount);
  }

 private:
  std::vector<Sample> samples_;
  std::vector<SamplePoint> points_;
};

}  // namespace gomoku::tuning
