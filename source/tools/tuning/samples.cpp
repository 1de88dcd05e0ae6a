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
std::vector<float> targetsOf(const TrainingGame& game) {
  constexpr float kTrustInSequel = 0.75F;
  std::vector<float> targets(game.size());
  for (std::size_t index = game.size(); index-- > 0 && game[index].score;) {
    const auto [point, score, best] = game[index];
    const float own =
        1 / (1 + std::exp(std::min(static_cast<float>(-*score) / kScorePerLogit, 30.F)));
    const bool followed = index + 1 < game.size() && point == best && !isDecided(*score);
    targets[index] = followed ? std::lerp(own, 1 - targets[index + 1], kTrustInSequel) : own;
  }
  return targets;
}

void addMoveSample(const SearchBoard& board, Cell best, Samples& samples) {
  MoveList moves;
  addSensibleMoves(board, moves);
  RatedMove* const chosen = std::ranges::find(moves, best, &RatedMove::cell);
  if (moves.size() < 2 || chosen == moves.end()) {
    return;
  }
  std::iter_swap(moves.begin(), chosen);
  const MoveDescriber describer(board);
  MoveSample& sample = samples.moves.emplace_back(MoveSample{describer.pressure(), {}});
  sample.moves.reserve(moves.size());
  for (const RatedMove& move : moves) {
    sample.moves.push_back(describer.describe(move.cell));
  }
}

}  // namespace

std::array<std::vector<PatternCount>, 2> patternsOf(const SearchBoard& board) {
  const std::vector<Point> points = Board(board.size()).points();
  const std::vector<Pattern>& patterns = allPatterns();
  std::array<std::vector<PatternCount>, 2> sides;
  for (Side side = 0; side < 2; ++side) {
    std::array<std::uint16_t, kPatterns> counts{};
    std::vector<PatternCount>& found = sides[side == board.toMove() ? 0 : 1];
    for (const Point point : points) {
      const int pattern = board.patternAt(cellOf(point), side).index();
      if (hasStones(patterns[pattern]) && counts[pattern]++ == 0) {
        found.push_back({static_cast<std::uint16_t>(pattern), 0});
      }
    }
    for (auto& [pattern, count] : found) {
      count = counts[pattern];
    }
  }
  return sides;
}

void addSamples(const TrainingGame& game, Samples& samples) {
  const std::vector<float> targets = targetsOf(game);
  SearchBoard board{Position()};
  for (std::size_t index = 0; index < game.size(); ++index) {
    const auto [point, score, best] = game[index];
    std::uint64_t nodes = 0;
    if (score && !staticResult(board, 0) && !board.has(otherSide(board.toMove()), Threat::Five) &&
        !findVcf(board, 0, nodes)) {
      samples.values.push_back({patternsOf(board), targets[index]});
      if (!isLoss(*score)) {
        addMoveSample(board, cellOf(best), samples);
      }
    }
    if (!board.isEmpty(cellOf(point))) {
      throw std::runtime_error("a game plays twice on " + pointName(point));
    }
    board.play(cellOf(point));
  }
}

}  // namespace gomoku::tuning
