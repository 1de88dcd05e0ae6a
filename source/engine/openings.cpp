#include "gomoku/engine/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <memory>

namespace gomoku::engine {
namespace {

constexpr int kCandidateOpenings = 64;

Point randomPointNear(Point point, int reach, Random& random) {
  return point + Step{random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach};
}

Position withStonesNear(Position position, Point centre, int reach, int count, Random& random) {
  for (const int end = position.moveCount() + count; position.moveCount() < end;) {
    if (const Point point = randomPointNear(centre, reach, random); !position.refusalAt(point)) {
      position.play(point);
    }
  }
  return position;
}

Position mostBalanced(Engine& engine, const std::function<Position()>& makeCandidate,
                      const SearchLimits& limits) {
  struct Candidate {
    Position position;
    Score imbalance = 0;
  };
  constexpr int kRounds = 3;
  std::vector<Candidate> candidates(kCandidateOpenings);
  for (auto& [position, imbalance] : candidates) {
    position = makeCandidate();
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

}  // namespace

Position randomStones(Variant variant, int count, Random& random) {
  const Position empty(variant);
  const int reachOfCentre = (variant.size - 1) / (random.below(3) == 0 ? 2 : 4);
  const Point centre = randomPointNear(empty.board().centre(), reachOfCentre, random);
  const int reach = 2 + random.below(3);
  return withStonesNear(empty, centre, reach, count, random);
}

Position balancedOpening(Engine& engine, Variant variant, int count, const SearchLimits& limits,
                         Random& random) {
  return mostBalanced(
      engine, [&] { return randomStones(variant, count, random); }, limits);
}

bool passesChoiceBack(Score scoreOfThreeStones, Random& random) {
  return std::abs(scoreOfThreeStones) < kScorePerLogit / 2 && random.below(2) == 0;
}

std::vector<Point> swap2Stones(Engine& engine, const Position& position, const SearchLimits& limits,
                               Random& random) {
  if (position.moves().empty()) {
    return balancedOpening(engine, position.variant(), 3, limits, random).moves();
  }
  const bool mayPassBack = position.moveCount() == 3;
  const SearchResult white = engine.bestMove(position, limits.share(mayPassBack ? 2 : 1));
  if (mayPassBack && passesChoiceBack(white.score, random)) {
    const Position five = mostBalanced(
        engine, [&] { return withStonesNear(position, position.moves().back(), 3, 2, random); },
        limits);
    return {five.moves().end() - 2, five.moves().end()};
  }
  return white.score < 0 ? std::vector<Point>() : std::vector{*white.move};
}

}  // namespace gomoku::engine
