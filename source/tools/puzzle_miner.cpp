#include "tools/puzzle_miner.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/engine/openings.hpp"

namespace gomoku::tuning {
namespace {

struct Grade {
  Puzzle::Goal goal;
  bool isVcf;
  int fewestMoves;
  int mostMoves;
};

constexpr std::array<Grade, 10> kGrades{{{Puzzle::Goal::Win, true, 1, 1},
                                         {Puzzle::Goal::Win, true, 2, 2},
                                         {Puzzle::Goal::Win, true, 3, 3},
                                         {Puzzle::Goal::Defend, true, 2, 3},
                                         {Puzzle::Goal::Win, true, 4, 5},
                                         {Puzzle::Goal::Win, false, 3, 5},
                                         {Puzzle::Goal::Defend, true, 4, 8},
                                         {Puzzle::Goal::Win, true, 6, 7},
                                         {Puzzle::Goal::Win, false, 6, 8},
                                         {Puzzle::Goal::Win, true, 8, 20}}};

constexpr engine::SearchLimits kMiningLimits{.nodes = 5'000};
constexpr int kMostStones = 60;

std::vector<Position> positionsOfGame(engine::Engine& engine, Rule rule, std::uint64_t nodes,
                                      engine::Random& random) {
  std::vector<Position> positions{engine::randomStones({rule}, 3 + random.below(3), random)};
  engine.transpositions.resetFor(8 * nodes);
  while (positions.back().moveCount() < kMostStones) {
    const auto choice =
        engine.bestMove(positions.back(), {.nodes = nodes}, {.noise = 80, .seed = random.next()});
    const Position next = afterMove(positions.back(), *choice.move);
    if (next.isOver()) {
      break;
    }
    positions.push_back(next);
  }
  return positions;
}

/// Few moves parry the threat, and a deeper search finds the best of them sound.
bool canBeHeld(engine::Engine& engine, const Position& position) {
  const auto parries = engine::findParries(position, kMiningLimits);
  if (!parries || parries->points.empty() || parries->points.size() > 8) {
    return false;
  }
  const engine::SearchResult best = engine.bestMove(position, {.nodes = 60'000});
  return std::abs(best.score) < 2 * engine::kScorePerLogit &&
         judgeAttempt(engine, {position, Puzzle::Goal::Defend}, position, *best.move).result ==
             Attempt::Result::Solved;
}

/// Adds one puzzle to the emptiest grade that this game can serve.
void mineGame(engine::Engine& engine, const std::vector<Position>& positions, std::size_t count,
              std::array<std::vector<Puzzle>, kGrades.size()>& found) {
  std::vector<std::pair<std::size_t, Puzzle>> candidates;
  for (const Position& played : positions) {
    // The order of the moves guides the solver, and a puzzle does not keep it.
    const Position position = parsePuzzle(puzzleLine({played}))->position;
    auto proof = engine::solve(engine, position, kMiningLimits);
    const auto goal = proof ? Puzzle::Goal::Win : Puzzle::Goal::Defend;
    proof = proof ? proof : engine::solve(engine, afterPass(position), {.nodes = 500});
    const int moves = proof ? (proof->plies() + 1) / 2 : 0;
    for (std::size_t index = 0; proof && index < kGrades.size(); ++index) {
      const Grade& grade = kGrades[index];
      if (grade.goal == goal && grade.isVcf == proof->isVcf() && moves >= grade.fewestMoves &&
          moves <= grade.mostMoves && found[index].size() < count) {
        candidates.emplace_back(index, Puzzle{position, goal, moves});
      }
    }
  }
  std::ranges::stable_sort(candidates, {},
                           [&](const auto& each) { return found[each.first].size(); });
  for (const auto& [index, puzzle] : candidates) {
    if (puzzle.goal == Puzzle::Goal::Win || canBeHeld(engine, puzzle.position)) {
      return found[index].push_back(puzzle);
    }
  }
}

}  // namespace

void minePuzzles(engine::Engine& engine, int count, std::uint64_t nodes, engine::Random& random,
                 std::ostream& out) {
  for (const Rule rule : {Rule::Freestyle, Rule::Renju}) {
    std::array<std::vector<Puzzle>, kGrades.size()> found;
    while (
        std::ranges::any_of(found, [&](const auto& grade) { return std::ssize(grade) < count; })) {
      mineGame(engine, positionsOfGame(engine, rule, nodes, random), count, found);
    }
    for (std::vector<Puzzle>& grade : found) {
      std::ranges::stable_sort(grade, {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.moves, puzzle.position.moveCount());
      });
      for (const Puzzle& puzzle : grade) {
        out << '"' << puzzleLine(puzzle) << "\"," << std::endl;
      }
    }
  }
}

}  // namespace gomoku::tuning
