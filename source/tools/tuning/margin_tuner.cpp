#include "tools/tuning/margin_tuner.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <mutex>
#include <ostream>
#include <string>

#include "tools/tuning/games/self_play.hpp"
#include "tools/tuning/work.hpp"

namespace gomoku::tuning {
namespace {

using engine::Engine;
using engine::marginFields;
using engine::Margins;

/// A game ends as soon as a search has found its result, or has long seen nothing but a draw.
double pointsOfBlack(Engine& black, Engine& white, Position position,
                     std::chrono::milliseconds time) {
  constexpr std::uint64_t kTableNodesPerMillisecond = 8'000;
  constexpr int kEarliestDraw = 70;
  constexpr int kLevelMovesForDraw = 12;
  constexpr engine::Score kLevel = 15;
  black.resetFor(kTableNodesPerMillisecond * time.count());
  white.resetFor(kTableNodesPerMillisecond * time.count());
  int levelMoves = 0;
  while (!position.isOver() && position.moveCount() < kLongestGame &&
         (position.moveCount() < kEarliestDraw || levelMoves < kLevelMovesForDraw)) {
    const bool blackMoves = position.toMove() == Stone::Black;
    const engine::SearchResult choice =
        (blackMoves ? black : white)
            .bestMove(position, {.deadline = std::chrono::steady_clock::now() + time});
    if (engine::isDecided(choice.score)) {
      return blackMoves == engine::isWin(choice.score) ? 1 : 0;
    }
    levelMoves = std::abs(choice.score) < kLevel ? levelMoves + 1 : 0;
    position.play(choice.move.value());
  }
  return 0.5;
}

/// From an opening that one side wins anyway, a pair of games would teach nothing.
Position levelOpening(Engine& judge, engine::Random& random) {
  constexpr std::uint64_t kNodes = 2'000;
  constexpr engine::Score kMostAdvantage = 150;
  for (;;) {
    Position opening = randomOpening(judge, random);
    judge.resetFor(kNodes);
    if (std::abs(judge.bestMove(opening, {.nodes = kNodes}).score) < kMostAdvantage) {
      return opening;
    }
  }
}

/// The margins as real numbers, which all threads read and move.
class TunedMargins {
 public:
  /// One number for each of marginFields().
  using Direction = std::vector<double>;

  TunedMargins() {
    for (const engine::MarginField& field : marginFields()) {
      values_.push_back(Margins().*field.member);
    }
    recentMeans_ = values_;
  }

  Margins shiftedBy(const Direction& direction, double factor) const {
    const std::scoped_lock lock(mutex_);
    Margins margins;
    for (std::size_t index = 0; index < values_.size(); ++index) {
      margins.*marginFields()[index].member =
          std::max(static_cast<int>(std::lround(values_[index] + factor * direction[index])), 0);
    }
    return margins;
  }

  void moveBy(const Direction& direction, double factor) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t index = 0; index < values_.size(); ++index) {
      values_[index] = std::max(values_[index] + factor * direction[index], 0.0);
      recentMeans_[index] = std::lerp(recentMeans_[index], values_[index],
                                      kWeightOfNewest / (moveCount_ + kWeightOfNewest));
    }
    ++moveCount_;
  }

  /// The values wander round the best ones, so their means are printed.
  void print(const std::string& heading, std::ostream& out) const {
    const std::scoped_lock lock(mutex_);
    out << heading;
    for (std::size_t index = 0; index < values_.size(); ++index) {
      out << (index == 0 ? "" : ",") << marginFields()[index].name << '='
          << std::lround(recentMeans_[index]);
    }
    out << std::endl;
  }

 private:
  /// In the means, the newest values count this many times as much as the average ones.
  static constexpr double kWeightOfNewest = 3;

  mutable std::mutex mutex_;
  std::vector<double> values_;
  std::vector<double> recentMeans_;
  int moveCount_ = 0;
};

TunedMargins::Direction randomDirection(engine::Random& random) {
  TunedMargins::Direction direction;
  for (const engine::MarginField& field : marginFields()) {
    direction.push_back(random.below(2) == 0 ? field.step : -field.step);
  }
  return direction;
}

}  // namespace

void tuneMargins(const engine::Weights& weights, const MarginOptions& options, std::ostream& out,
                 std::ostream& log) {
  constexpr int kPairsPerReport = 200;
  TunedMargins margins;
  std::atomic<int> next = 1;
  onThreads(options.threads, [&](int /*thread*/) {
    Engine above(weights);
    Engine below(weights);
    for (const Rule rule : allRules()) {
      above.prepare(rule);
      below.prepare(rule);
    }
    const std::chrono::milliseconds time(options.milliseconds);
    for (int pair = next++; pair <= options.pairs; pair = next++) {
      engine::Random random(engine::splitMix(options.seed) + static_cast<unsigned>(pair));
      const TunedMargins::Direction direction = randomDirection(random);
      above.margins = margins.shiftedBy(direction, 1);
      below.margins = margins.shiftedBy(direction, -1);
      const Position opening = levelOpening(above, random);
      const double lead =
          pointsOfBlack(above, below, opening, time) - pointsOfBlack(below, above, opening, time);
      const double rate = 0.02 * (1 - 0.6 * pair / options.pairs);
      margins.moveBy(direction, rate * lead);
      if (pair % kPairsPerReport == 0 && pair != options.pairs) {
        margins.print("After " + std::to_string(pair) + " pairs: ", log);
      }
    }
  });
  margins.print("", out);
}

}  // namespace gomoku::tuning
