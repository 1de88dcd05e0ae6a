#include "gomoku/coach/analysis.hpp"

#include <algorithm>

#include "gomoku/engine/solver/solver.hpp"

namespace gomoku {
namespace {

/// The search finds the same wins in the end, but a long one much later.
void addProvedWin(std::vector<engine::Line>& lines, const engine::Proof& proof, int mostLines) {
  const engine::Line proved{.moves = proof.line(), .score = engine::winIn(proof.plies())};
  const auto same = std::ranges::find_if(
      lines, [&](const engine::Line& line) { return line.moves[0] == proved.moves[0]; });
  if (same == lines.end()) {
    lines.push_back(proved);
  } else if (same->score < proved.score) {
    *same = proved;
  }
  std::ranges::stable_sort(lines, std::greater(), &engine::Line::score);
  lines.resize(std::min<std::size_t>(lines.size(), mostLines));
}

/// The analysis of the position before a forced move, from that of the one after it.
void stepBackOver(Point forced, engine::Analysis& analysis) {
  ++analysis.depth;
  for (engine::Line& line : analysis.lines) {
    line.moves.insert(line.moves.begin(), forced);
    line.score = -line.score;
    if (engine::isDecided(line.score)) {
      line.score += engine::isWin(line.score) ? -1 : 1;
    }
  }
}

}  // namespace

void analysePosition(engine::Engine& engine, const Position& position, int lines,
                     const engine::StopFlag* stop,
                     const std::function<void(const engine::Analysis&)>& report) {
  constexpr std::uint64_t kSolverNodes = 300'000;
  constexpr int kIterationsAfterResult = 24;
  const auto proof = engine::solve(engine, position, {.nodes = kSolverNodes, .stop = stop});
  const auto reportWithProof = [&](engine::Analysis analysis) {
    if (proof) {
      addProvedWin(analysis.lines, *proof, lines);
    }
    report(analysis);
  };
  const engine::SearchResult result =
      engine.bestMove(position, {.stop = stop},
                      {.lines = lines,
                       .iterationsAfterResult = kIterationsAfterResult,
                       .listener = reportWithProof});

  if (!result.isOnlyMove || proof || engine::isDecided(result.score) || engine::isRaised(stop)) {
    return;
  }
  analysePosition(engine, afterMove(position, *result.move), 1, stop, [&](engine::Analysis later) {
    stepBackOver(*result.move, later);
    report(later);
  });
}

int movesToEnd(engine::Score score) {
  return (engine::pliesToFive(score) + 1) / 2;
}

}  // namespace gomoku
