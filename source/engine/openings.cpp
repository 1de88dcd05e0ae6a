#include "gomoku/engine/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace gomoku::engine {

Position randomStones(Variant variant, int count, Random& random) {
  const auto near = [&](Point point, int reach) {
    return point + Step{random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach};
  };
  Position position(variant);
  const Point centre =
      near(position.board().centre(), (variant.size - 1) / (random.below(3) == 0 ? 2 : 4));
  const int reach = 2 + random.below(3);
  while (position.moveCount() < count) {
    if (const Point point = near(centre, reach); !position.refusalAt(point)) {
      position.play(point);
    }
  }
  return position;
}

Position balancedOpening(Engine& engine, Variant variant, int count, const SearchLimits& limits,
                         Random& random) {
  struct Candidate {
    Position position;
    Score imbalance = 0;
  };
  constexpr int kRounds = 3;
  std::vector<Candidate> candidates(64);
  for (auto& [position, imbalance] : candidates) {
    position = randomStones(variant, count, random);
    imbalance = std::abs(engine.evaluator.evaluate(*std::make_unique<SearchBoard>(position)));
  }
  const auto sort = [&] { std::ranges::stable_sort(candidates, {}, &Candidate::imbalance); };
  sort();
  for (int round = 0; round < kRounds; ++round) {
    const int kept = 12 >> round;
    candidates.resize(kept);
    for (int index = 0; index < kept; ++index) {
      SearchLimits share = limits.share((kRounds - round) * kept - index);
      share.nodes = limits.nodes / static_cast<unsigned>(kRounds * kept);
      // Scores swing from depth to depth, so the earlier ones keep some weight.
      auto& [position, imbalance] = candidates[index];
      imbalance = imbalance / 2 + std::abs(engine.bestMove(position, share).score);
    }
    sort();
  }
  return candidates[0].position;
}

std::vector<Point> swap2Stones(Engine& engine, const Position& position, const SearchLimits& limits,
                               Random& random) {
  if (position.moves().empty()) {
    return balancedOpening(engine, position.variant(), 3, limits, random).moves();
  }
  const SearchResult white = engine.bestMove(position, limits);
  return white.score < 0 ? std::vector<Point>() : std::vector{*white.move};
}

}  // namespace gomoku::engine
