#include "tools/tuning/training/samples.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::tuning {
namespace {

using namespace engine;

/// Each position's own score blended with how the game went on, back from its end: TD(lambda). What
/// follows a deliberate slip says nothing of the position before it.
std::vector<float> valueTargetsOf(const std::vector<PlayedMove>& moves) {
  constexpr float kLambda = 0.9F;
  std::vector<float> targets(moves.size());
  for (std::size_t index = moves.size(); index-- > 0 && !moves[index].candidates.empty();) {
    const ScoredMove best = moves[index].candidates[0];
    targets[index] = static_cast<float>(winningChance(best.score, kScorePerLogit));
    const bool bestWasPlayed = moves[index].point == best.point;
    if (index + 1 < moves.size() && bestWasPlayed && !isDecided(best.score)) {
      // An only move has the score of its reply, and adds no opinion of its own.
      const bool wasOnlyMove = moves[index + 1].candidates[0].score == -best.score;
      targets[index] = std::lerp(targets[index], 1 - targets[index + 1], wasOnlyMove ? 1 : kLambda);
    }
  }
  return targets;
}

bool needsNetwork(SearchBoard& board) {
  std::uint64_t nodes = 0;
  return !staticResult(board, 0) && !board.has(otherSide(board.toMove()), Threat::Five) &&
         !findVcf(board, 0, nodes);
}

/// Returns the moves with the candidates first, and sets their targets. A candidate's share falls
/// smoothly with its score, so a move that was nearly as good as the best is taught as such.
MoveList movesToLearnFrom(const SearchBoard& board, std::span<const ScoredMove> candidates,
                          std::array<float, Sample::kMostTargets>& targets) {
  constexpr float kTemperature = 40;
  MoveList moves;
  if (candidates.empty() || isLoss(candidates[0].score)) {
    return moves;
  }
  addSensibleMoves(board, moves);
  int targetCount = 0;
  float total = 0;
  for (const auto& [point, score] : candidates) {
    RatedMove* const move = std::ranges::find(moves, cellOf(point), &RatedMove::cell);
    if (move != moves.end() && targetCount < Sample::kMostTargets) {
      std::swap(moves[targetCount], *move);
      targets[targetCount] =
          std::exp(static_cast<float>(score - candidates[0].score) / kTemperature);
      total += targets[targetCount++];
    }
  }
  if (moves.size() < 2 || total == 0) {
    moves.clear();
    return moves;
  }
  for (float& target : targets) {
    target /= total;
  }
  return moves;
}

/// The points that have a stone within four on one of their lines, as one mask for each row.
std::uint32_t pointsInReach(const CellSet& stones, int row) {
  std::uint32_t columns = 0;
  for (int distance = 1; distance <= 4; ++distance) {
    const std::uint32_t straight = stones.row(row - distance) | stones.row(row + distance);
    const std::uint32_t slanted = straight | stones.row(row);
    columns |= straight | slanted << distance | slanted >> distance;
  }
  return columns;
}

class PointDescriber {
 public:
  PointDescriber(const SearchBoard& board, Step gridShift)
      : board_(board),
        gridShift_(gridShift),
        shapeLookup_(ShapeTable::of(board.rule()).nearLookup()),
        patternNumbers_{patternNumberTable(board.foulsApplyTo(0)).data(),
                        patternNumberTable(board.foulsApplyTo(1)).data()} {}

  SamplePoint describe(Cell cell) const {
    const PointFeatures features = featuresAt(board_, cell, shapeLookup_);
    SamplePoint point{};
    std::ranges::copy(features.lines, point.features.begin());
    for (Side side = 0; side < 2; ++side) {
      const int table = 2 * static_cast<int>(board_.rule()) + side;
      point.features[kLines + side] =
          static_cast<std::uint16_t>(kLineFeatures + table * kPatternFeatures +
                                     patternNumbers_[side][features.shapes.of(side)]);
    }
    const Point shifted = pointOf(cell) + gridShift_;
    point.block = static_cast<std::uint8_t>((1 + shifted.row / layout::kBlockSide) * kGridWidth +
                                            1 + shifted.column / layout::kBlockSide);
    return point;
  }

 private:
  const SearchBoard& board_;
  Step gridShift_;
  ShapeLookup shapeLookup_;
  std::array<const std::uint16_t*, 2> patternNumbers_;
};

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

void SampleSet::addGame(const TrainingGame& game, Random* augmenter) {
  const auto board = std::make_unique<SearchBoard>(Position(game.variant));
  const auto addIfNeeded = [&](float target, std::span<const ScoredMove> candidates) {
    if (needsNetwork(*board)) {
      const Step gridShift = augmenter == nullptr ? Step{}
                                                  : Step{augmenter->below(layout::kBlockSide),
                                                         augmenter->below(layout::kBlockSide)};
      add(*board, target, candidates, gridShift);
    }
  };
  const std::vector<float> targets = valueTargetsOf(game.moves);
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const auto& [played, candidates] = game.moves[index];
    if (!candidates.empty()) {
      addIfNeeded(targets[index], candidates);
    }
    if (augmenter != nullptr && candidates.size() > 1) {
      const ScoredMove other =
          candidates[1 + augmenter->below(static_cast<int>(candidates.size()) - 1)];
      if (other.point != played) {
        board->play(cellOf(other.point));
        addIfNeeded(static_cast<float>(winningChance(-other.score, kScorePerLogit)), {});
        board->undo();
      }
    }
    board->play(cellOf(played));
  }
}

void SampleSet::add(const SearchBoard& board, float valueTarget,
                    std::span<const ScoredMove> candidates, Step gridShift) {
  Sample sample{.toMove = board.toMove(),
                .role = roleOf(board.rule(), board.toMove()),
                .pressure = pressureOn(board),
                .valueTarget = valueTarget,
                .firstPoint = points_.size()};
  const PointDescriber pointDescriber(board, gridShift);
  const MoveDescriber moveDescriber(board, sample.pressure);
  CellSet done = board.stones();
  for (const RatedMove& move : movesToLearnFrom(board, candidates, sample.moveTargets)) {
    points_.push_back(pointDescriber.describe(move.cell));
    points_.back().moveFeatures = moveDescriber.describe(move.cell);
    done.insert(move.cell);
    ++sample.moveCount;
  }
  const std::uint32_t onBoard = ((1U << board.size()) - 1) << kMargin;
  for (int row = kMargin; row < kMargin + board.size(); ++row) {
    for (std::uint32_t left = pointsInReach(board.stones(), row) & onBoard & ~done.row(row);
         left != 0; left &= left - 1) {
      points_.push_back(pointDescriber.describe(row * kStride + std::countr_zero(left)));
    }
  }
  sample.pointCount = static_cast<int>(points_.size() - sample.firstPoint);
  samples_.push_back(sample);
}

void SampleSet::shuffle(Random& random) {
  random.shuffle(samples_);
}

void SampleSet::clear() {
  samples_.clear();
  points_.clear();
}

}  // namespace gomoku::tuning
