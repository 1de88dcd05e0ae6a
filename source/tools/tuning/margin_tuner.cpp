#include "tools/tuning/margin_tuner.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <ostream>

#include "tools/tuning/games/self_play.hpp"
#include "tools/tuning/work.hpp"

namespace gomoku::tuning {
namespace {

using engine::Engine;
using engine::marginFields;
using engine::Margins;

/// A game ends as soon as a search has found a win.
double pointsOfBlack(Engine& black, Engine& white, Position position, std::uint64_t nodes) {
  black.resetFor(8 * nodes);
  white.resetFor(8 * nodes);
  while (!position.isOver() && position.moveCount() < kLongestGame) {
    const bool blackMoves = position.toMove() == Stone::Black;
    const engine::SearchResult choice =
        (blackMoves ? black : white).bestMove(position, {.nodes = nodes});
    if (engine::isWin(choice.score)) {
      return blackMoves ? 1 : 0;
    }
    position.play(choice.move.value());
  }
  return 0.5;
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
    }
  }

  void print(int pairs, std::ostream& out) const {
    const std::scoped_lock lock(mutex_);
    out << pairs << ':';
    for (std::size_t index = 0; index < values_.size(); ++index) {
      out << (index == 0 ? ' ' : ',') << marginFields()[index].name << '='
          << std::lround(values_[index]);
    }
    out << std::endl;
  }

 private:
  mutable std::mutex mutex_;
  std::vector<double> values_;
};

TunedMargins::Direction randomDirection(engine::Random& random) {
  TunedMargins::Direction direction;
  for (const engine::MarginField& field : marginFields()) {
    direction.push_back(random.below(2) == 0 ? field.step : -field.step);
  }
  return direction;
}

}  // namespace

void tuneMargins(const engine::Weights& weights, const MarginOptions& options, std::ostream& out) {
  constexpr int kPairsPerReport = 200;
  TunedMargins margins;
  std::atomic<int> next = 1;
  onThreads(options.threads, [&](int /*thread*/) {
    Engine above(weights);
    Engine below(weights);
    for (int pair = next++; pair <= options.pairs; pair = next++) {
      engine::Random random(engine::splitMix(options.seed) + static_cast<unsigned>(pair));
      const TunedMargins::Direction direction = randomDirection(random);
      above.margins = margins.shiftedBy(direction, 1);
      below.margins = margins.shiftedBy(direction, -1);
      const Position opening = randomOpening(above, random);
      const double lead = pointsOfBlack(above, below, opening, options.nodes) -
                          pointsOfBlack(below, above, opening, options.nodes);
      const double rate = 0.04 * (1.1 - static_cast<double>(pair) / options.pairs);
      margins.moveBy(direction, rate * lead);
      if (pair % kPairsPerReport == 0 && pair != options.pairs) {
        margins.print(pair, out);
      }
    }
  });
  margins.print(options.pairs, out);
}

}  // namespace gomoku::tuning
