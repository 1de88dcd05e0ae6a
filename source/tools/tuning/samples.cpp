#include "tools/tuning/samples.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::tuning {
namespace {

using namespace engine;

/// Each position's own score blended with how the game went on, back from its result. What follows
/// a deliberate slip says nothing of the position before it.
std::vector<float> targetsOf(const std::vector<PlayedMove>& moves) {
  constexpr float kTrustInSequel = 0.75F;
  std::vector<float> targets(moves.size());
  for (std::size_t index = moves.size(); index-- > 0 && moves[index].score;) {
    const auto [point, score, best] = moves[index];
    const auto own = static_cast<float>(winningChance(*score));
    const bool followed = index + 1 < moves.size() && point == best && !isDecided(*score);
    targets[index] = followed ? std::lerp(own, 1 - targets[index + 1], kTrustInSequel) : own;
  }
  return targets;
}

template <typename Visit>
void forEachPosition(const TrainingGame& game, const Visit& visit) {
  const std::vector<float> targets = targetsOf(game.moves);
  SearchBoard board{Position(game.variant)};
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const auto [point, score, best] = game.moves[index];
    std::uint64_t nodes = 0;
    if (score && !staticResult(board, 0) && !board.has(otherSide(board.toMove()), Threat::Five) &&
        !findVcf(board, 0, nodes)) {
      visit(board, isLoss(*score) ? kNoCell : cellOf(best), targets[index]);
    }
    if (!board.isEmpty(cellOf(point))) {
      throw std::runtime_error("a game plays twice on " + pointName(point));
    }
    board.play(cellOf(point));
  }
}

/// With `best` first, or none if there is no choice to learn from.
MoveList choicesOf(const SearchBoard& board, Cell best) {
  MoveList moves;
  addSensibleMoves(board, moves);
  RatedMove* const chosen = std::ranges::find(moves, best, &RatedMove::cell);
  if (moves.size() < 2 || chosen == moves.end()) {
    return {};
  }
  std::iter_swap(moves.begin(), chosen);
  return moves;
}

PointFeatures featuresOf(const SearchBoard& board, Cell cell) {
  PointFeatures features{};
  for (Side side = 0; side < 2; ++side) {
    features[side] = static_cast<std::uint16_t>(
        kLineFeatures + (2 * static_cast<int>(board.rule()) + side) * kPatternFeatures +
        patternFeature(board.patternAt(cell, side)));
  }
  for (int line = 0; line < kLines; ++line) {
    features[2 + line] = static_cast<std::uint16_t>(lineFeature(board.lineThrough(cell, line)));
  }
  return features;
}

}  // namespace

const std::vector<std::vector<RowPair>>& allFeatures() {
  static const auto all = [] {
    std::vector<std::vector<RowPair>> features(kLineFeatures);
    for (int line = 0; line < kLineFeatures; ++line) {
      features[line] = rowsOfLine(line);
    }
    for (const Rule rule : allRules()) {
      for (int index = 0; index < 2 * kPatternFeatures; ++index) {
        features.push_back(rowsOfPattern(index % kPatternFeatures, rule, index / kPatternFeatures));
      }
    }
    return features;
  }();
  return all;
}

PositionSample sampleOf(const SearchBoard& board, const Policy& policy, Cell best, float target) {
  PositionSample sample{board.toMove(), roleOf(board.rule(), board.toMove()), pressureOn(board),
                        target};
  MoveList moves = choicesOf(board, best);
  policy.rate(board, moves);
  CellSet done = board.stones();
  for (const auto [cell, rating] : moves) {
    sample.points.push_back(featuresOf(board, cell));
    sample.ratings.push_back(static_cast<std::int16_t>(rating));
    done.insert(cell);
  }
  const auto counts = [&features = allFeatures()](int feature) {
    return !features[feature].empty();
  };
  for (const Point point : Board(board.size()).points()) {
    if (const Cell cell = cellOf(point); !done.contains(cell)) {
      if (const PointFeatures features = featuresOf(board, cell);
          std::ranges::any_of(features, counts)) {
        sample.points.push_back(features);
      }
    }
  }
  sample.points.shrink_to_fit();
  return sample;
}

void addSamples(const TrainingGame& game, const Policy& policy,
                std::vector<PositionSample>& samples) {
  forEachPosition(game, [&](const SearchBoard& board, Cell best, float target) {
    samples.push_back(sampleOf(board, policy, best, target));
  });
}

void addSamples(const TrainingGame& game, std::vector<MoveSample>& samples) {
  forEachPosition(game, [&](const SearchBoard& board, Cell best, float /*target*/) {
    if (MoveList moves = choicesOf(board, best); !moves.empty()) {
      const MoveDescriber describer(board);
      MoveSample& sample = samples.emplace_back(MoveSample{describer.pressure(), {}});
      sample.moves.reserve(moves.size());
      for (const RatedMove& move : moves) {
        sample.moves.push_back(describer.describe(move.cell));
      }
    }
  });
}

}  // namespace gomoku::tuning
