#include "gomoku/engine/levels.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "engine/heuristic_player.hpp"

namespace gomoku::engine {
namespace {

struct Strength {
  Level level;
  const char* name;
  /// The share of its moves that it thinks through. It plays the others at a glance.
  int percentSearched = 0;
  Weaknesses weaknesses = {};
  std::uint64_t nodes = 0;
  /// The most that chance adds to a move's score. It makes the games differ.
  Score noise = 0;
};

constexpr Weaknesses kBeginner{40, 40, false, 700};
constexpr Weaknesses kImprover{68, 60, false, 600};
constexpr Weaknesses kCasual{95, 80, true, 500};

/// Each level must stay as strong as it was in the last release, so a change of the engine needs
/// new values here. The nodes set how far a level calculates, and the noise how well it judges.
constexpr std::array<Strength, 14> kStrengths{{
    {1, "1", 0, kBeginner},
    {1.5, "1.5", 0, kImprover},
    {2, "2", 0, kCasual},
    {2.3, "2.3", 45, kCasual, 105, 120},
    {2.6, "2.6", 80, kCasual, 105, 120},
    {3, "3", 100, {}, 105, 120},
    {3.3, "3.3", 100, {}, 380, 120},
    {3.6, "3.6", 100, {}, 1'000, 170},
    {3.8, "3.8", 100, {}, 2'400, 190},
    {4, "4", 100, {}, 5'300, 210},
    {4.3, "4.3", 100, {}, 16'000, 165},
    {4.6, "4.6", 100, {}, 60'000, 145},
    {5, "5", 100, {}, 330'000, 70},
    {6, "6", 100, {}, 3'000'000, 10},
}};

/// A Renju opening is named after its first three stones. The high levels have so little noise that
/// they would play the same one in every game, so those stones get more.
Score noiseFor(const Strength& strength, const Position& position) {
  constexpr int kOpeningStones = 3;
  constexpr Score kOpeningNoise = 250;
  const bool isRenjuOpening =
      position.variant().rule == Rule::Renju && position.board().stoneCount() < kOpeningStones;
  return isRenjuOpening ? kOpeningNoise : strength.noise;
}

}  // namespace

int indexOfLevel(Level level) {
  return static_cast<int>(std::ranges::find(kStrengths, level, &Strength::level) -
                          kStrengths.begin());
}

const std::vector<Level>& allLevels() {
  static const std::vector<Level> levels = [] {
    std::vector<Level> all(kStrengths.size());
    std::ranges::transform(kStrengths, all.begin(), &Strength::level);
    return all;
  }();
  return levels;
}

std::string levelName(Level level) {
  return kStrengths.at(indexOfLevel(level)).name;
}

std::optional<Level> levelNamed(std::string_view name) {
  const auto found = std::ranges::find(allLevels(), name, levelName);
  return found == allLevels().end() ? std::nullopt : std::optional(*found);
}

Level levelAfter(Level level, int steps) {
  return allLevels()[std::clamp(indexOfLevel(level) + steps, 0,
                                static_cast<int>(kStrengths.size()) - 1)];
}

std::optional<Point> moveAtLevel(Engine& engine, const Position& position, Level level, int seed,
                                 SearchLimits limits) {
  if (position.isOver()) {
    return std::nullopt;
  }
  const std::uint64_t moveSeed =
      splitMix(static_cast<unsigned>(seed)) + static_cast<unsigned>(position.board().stoneCount());
  Random random(moveSeed);
  const Strength& strength = kStrengths.at(indexOfLevel(level));
  if (Random(~moveSeed).below(100) >= strength.percentSearched) {
    const Cell cell =
        heuristicMove(*std::make_unique<SearchBoard>(position), strength.weaknesses, random);
    return cell == kNoCell ? std::nullopt : std::optional(pointOf(cell));
  }
  limits.nodes = strength.nodes;
  engine.resetFor(limits.nodes);
  const SearchOptions options{.noise = noiseFor(strength, position), .seed = random.next()};
  return engine.bestMove(position, limits, options).move;
}

bool acceptsDraw(Engine& engine, const Position& position, Stone own, const StopFlag* stop) {
  constexpr std::uint64_t kNodes = 50'000;
  constexpr int kLongGame = 60;
  engine.resetFor(kNodes);
  const Score score = engine.bestMove(position, {.nodes = kNodes, .stop = stop}).score;
  const double chance = winningChance(position.toMove() == own ? score : -score);
  return chance < (position.moveCount() < kLongGame ? 0.15 : 0.6);
}

}  // namespace gomoku::engine
