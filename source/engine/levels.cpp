#include "gomoku/engine/levels.hpp"

#include <array>
#include <memory>
#include <variant>

#include "engine/heuristic_player.hpp"

namespace gomoku::engine {
namespace {

struct NodeBudget {
  std::uint64_t nodes;
  Score noise;
};

constexpr std::array<std::variant<Weaknesses, NodeBudget>, kLevelCount> kLevels{
    Weaknesses{.percentOfThreesSeen = 40, .percentOfDefence = 40, .seesForks = false, .noise = 700},
    Weaknesses{.percentOfThreesSeen = 95, .percentOfDefence = 80, .seesForks = true, .noise = 500},
    NodeBudget{.nodes = 150, .noise = 80},
    NodeBudget{.nodes = 8'000, .noise = 70},
    NodeBudget{.nodes = 1'500'000, .noise = 20},
};

}  // namespace

std::optional<Point> moveAtLevel(Engine& engine, const Position& position, int level, int seed,
                                 const StopFlag* stop) {
  if (position.isOver()) {
    return std::nullopt;
  }
  Random random(splitMix(static_cast<unsigned>(seed)) +
                static_cast<unsigned>(position.board().stoneCount()));
  const auto& settings = kLevels.at(level - 1);
  if (const auto* const weaknesses = std::get_if<Weaknesses>(&settings)) {
    const Cell cell =
        heuristicMove(*std::make_unique<SearchBoard>(position), engine.policy, *weaknesses, random);
    return cell == kNoCell ? std::nullopt : std::optional(pointOf(cell));
  }
  const auto [nodes, noise] = std::get<NodeBudget>(settings);
  engine.transpositions.resetFor(nodes);
  return engine
      .bestMove(position, {.nodes = nodes, .stop = stop}, {.noise = noise, .seed = random.next()})
      .move;
}

}  // namespace gomoku::engine
