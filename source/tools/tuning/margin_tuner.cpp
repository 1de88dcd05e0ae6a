#include "tools/tuning/margin_tuner.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

namespace gomoku::tuning {
namespace {

using engine::Margins;

struct Knob {
  engine::MarginField field;
  double value = Margins().*field.member;
  double direction = 0;
};

double pointsOfBlack(const TrainingGame& game) {
  if (!engine::isWin(game.moves.back().score.value_or(0))) {
    return 0.5;
  }
  return static_cast<double>(game.moves.size() % 2);
}

}  // namespace

void tuneMargins(const engine::Weights& weights, int pairs, std::uint64_t nodes,
                 engine::Random& random, std::ostream& games, std::ostream& log) {
  std::vector<Knob> knobs;
  for (const engine::MarginField& field : engine::marginFields()) {
    knobs.push_back({field});
  }
  engine::Engine above(weights);
  engine::Engine below(weights);
  for (int pair = 1; pair <= pairs; ++pair) {
    for (Knob& knob : knobs) {
      knob.direction = random.below(2) == 0 ? knob.field.step : -knob.field.step;
      const auto rounded = [](double value) {
        return std::max(static_cast<int>(std::lround(value)), 1);
      };
      above.margins.*knob.field.member = rounded(knob.value + knob.direction);
      below.margins.*knob.field.member = rounded(knob.value - knob.direction);
    }
    const Position opening = randomOpening(above, random);
    const TrainingGame first = playOut({&above, &below}, opening, nodes, nullptr);
    const TrainingGame second = playOut({&below, &above}, opening, nodes, nullptr);
    writeGame(games, first);
    writeGame(games, second);
    const double rate = 0.04 * (1.1 - static_cast<double>(pair) / pairs);
    for (Knob& knob : knobs) {
      knob.value = std::max(
          knob.value + rate * knob.direction * (pointsOfBlack(first) - pointsOfBlack(second)), 1.0);
    }
    if (pair % 200 == 0 || pair == pairs) {
      log << pair << ':';
      for (const Knob& knob : knobs) {
        log << (&knob == knobs.data() ? ' ' : ',') << knob.field.name << '='
            << std::lround(knob.value);
      }
      log << std::endl;
    }
  }
}

}  // namespace gomoku::tuning
