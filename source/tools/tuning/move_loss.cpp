#include <algorithm>
#include <cmath>

#include "gomoku/engine/network/features.hpp"
#include "tools/tuning/losses.hpp"

namespace gomoku::tuning {
namespace {

/// A number for each pattern, as the mover's own and as the opponent's, under each pressure.
using ByPattern = std::array<std::vector<std::array<float, 2>>, engine::layout::kPressures>;

int blockStart(std::size_t pressure) {
  return engine::layout::kPolicy + static_cast<int>(pressure) * engine::layout::kPolicyBlock;
}

/// Pairs each number with each of the weights that add up to it.
template <typename Visit>
void forEachFactor(ByPattern& numbers, const Visit& visit) {
  static const auto factors = [] {
    std::vector<std::vector<int>> all;
    std::ranges::transform(engine::allPatterns(), std::back_inserter(all), engine::factorsOf);
    return all;
  }();
  for (std::size_t pressure = 0; pressure < numbers.size(); ++pressure) {
    const int start = blockStart(pressure);
    for (int pattern = 0; pattern < engine::kPatterns; ++pattern) {
      for (const int factor : factors[pattern]) {
        visit(numbers[pressure][pattern][0], start + engine::layout::kOwnFactors + factor);
        visit(numbers[pressure][pattern][1], start + engine::layout::kOpponentFactors + factor);
      }
    }
  }
}

}  // namespace

double softmaxErrors(std::vector<float>& ratings) {
  const float top = std::ranges::max(ratings);
  float total = 0;
  for (float& value : ratings) {
    value = std::exp(std::max(value - top, -30.F));
    total += value;
  }
  for (float& value : ratings) {
    value /= total;
  }
  return -std::log(ratings[0]--);
}

double moveLoss(const Parameters& weights, std::span<const MoveSample> batch,
                Parameters& gradient) {
  ByPattern ratings;
  ratings.fill(std::vector<std::array<float, 2>>(engine::kPatterns));
  ByPattern blame = ratings;
  forEachFactor(ratings, [&](float& rating, int weight) { rating += weights[weight]; });
  double loss = 0;
  std::vector<float> odds;
  for (const auto& [pressure, moves] : batch) {
    const auto block = static_cast<std::size_t>(pressure);
    const int start = blockStart(block);
    odds.clear();
    for (const auto& [own, opponent, others] : moves) {
      float rating = ratings[block][own][0] + ratings[block][opponent][1];
      for (const std::uint16_t feature : others) {
        rating += weights[start + feature];
      }
      odds.push_back(rating);
    }
    loss += softmaxErrors(odds);
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const float error = odds[index];
      blame[block][moves[index].ownPattern][0] += error;
      blame[block][moves[index].opponentPattern][1] += error;
      for (const std::uint16_t feature : moves[index].others) {
        gradient[start + feature] += error;
      }
    }
  }
  forEachFactor(blame, [&](const float& error, int weight) { gradient[weight] += error; });
  return loss;
}

}  // namespace gomoku::tuning
