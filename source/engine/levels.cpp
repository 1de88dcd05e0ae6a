#include "gomoku/engine/levels.hpp"

#include <array>
#include <memory>
#include <variant>

#include "engine/intuition.hpp"
#include "gomoku/model/rules/opponent.hpp"

namespace gomoku::engine {
namespace {

struct Effort {
  std::uint64_t nodes;
  Score whim;
};

constexpr std::array<std::variant<Habits, Effort>, Opponent::kLevels> kLevels{
    Habits{.percentOfThreesSeen = 40, .percentOfDefence = 40, .seesForks = false, .haze = 700},
    Habits{.percentOfThreesSeen = 95, .percentOfDefence = 80, .seesForks = true, .haze = 500},
    Effort{.nodes = 150, .whim = 80},
    Effort{.nodes = 8'000, .whim = 40},
    Effort{.nodes = 2'000'000, .whim = 12},
};

}  // namespace

std::optional<Point> moveAtLevel(Engine& engine, const Position& position, int level, int seed,
                                 const StopFlag* stop) {
  if (position.isOver()) {
    return std::nullopt;
  }
  Random random(scramble(static_cast<unsigned>(seed)) +
                static_cast<unsigned>(position.board().stoneCount()));
  const auto& manner = kLevels.at(level - 1);
  if (const auto* const habits = std::get_if<Habits>(&manner)) {
    const Cell cell = moveByEye(*std::make_unique<Field>(position), engine.policy, *habits, random);
    return cell == kNoCell ? std::nullopt : std::optional(pointOf(cell));
  }
  const auto [nodes, whim] = std::get<Effort>(manner);
  engine.transpositions.resetFor(nodes);
  return engine
      .choose(position, {.nodes = nodes, .stop = stop, .whim = whim, .seed = random.next()})
      .move;
}

}  // namespace gomoku::engine
