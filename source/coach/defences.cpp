#include "gomoku/coach/defences.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// The moves of the win that the opponent has after `point`, or 0 if none is found.
int lossAfter(engine::Engine& engine, const Position& position, Point point,
              const engine::SearchLimits& limits) {
  const auto win = provedWinIn(engine, afterMove(position, point), limits);
  return win ? win->moves : 0;
}

/// A four that is blocked and leaves a win by threes in place has only put that off. The solver
/// does not see that by itself, since the block threatens no win by fours.
bool onlyPutsThreatOff(engine::Engine& engine, const Position& position, Point point,
                       const engine::SearchLimits& limits) {
  const Position after = afterMove(position, point);
  if (after.isOver() || !makesFour(position, point)) {
    return false;
  }
  const auto five = briefWinIn(afterPass(after));
  if (!five || after.refusalAt(five->points.front())) {
    return false;
  }
  const Position blocked = afterMove(after, five->points.front());
  return engine::solve(engine, afterPass(blocked), limits).has_value();
}

}  // namespace

std::vector<Point> Defences::holding() const {
  std::vector<Point> points;
  for (const Defence& defence : moves) {
    if (defence.losesIn == 0) {
      points.push_back(defence.point);
    }
  }
  return points;
}

Defences findDefences(engine::Engine& engine, const Position& position,
                      const engine::StopFlag* stop, const std::function<void(int, int)>& progress) {
  // Each defence gets several times the effort that the threat took to find. With less, a move that
  // changes nothing might pass for one that holds.
  constexpr std::uint64_t kLeastNodes = 100'000;
  constexpr std::uint64_t kMostNodesForThreat = 1'600'000;
  constexpr std::uint64_t kGrowth = 4;
  Defences defences;
  engine::SearchLimits limits{.nodes = kLeastNodes, .stop = stop};
  while (!defences.threat && limits.nodes <= kMostNodesForThreat) {
    defences.threat = provedWinIn(engine, afterPass(position), limits);
    limits.nodes *= kGrowth;
  }
  if (!defences.threat) {
    return defences;
  }

  const auto parries =
      engine::findParries(position, {.nodes = kGrowth * limits.nodes, .stop = stop});
  const bool isByFours = parries && !parries->threat.empty();
  std::vector<Point> candidates = isByFours ? parries->points : position.board().points();
  std::erase_if(candidates, [&](Point point) { return position.refusalAt(point).has_value(); });
  std::sort(candidates.begin(), candidates.end());

  int tried = 0;
  for (const Point point : candidates) {
    if (engine::isRaised(stop)) {
      break;
    }
    if (progress) {
      progress(tried++, static_cast<int>(candidates.size()));
    }
    const int losesIn = lossAfter(engine, position, point, limits);
    if (isByFours || (losesIn == 0 && !onlyPutsThreatOff(engine, position, point, limits))) {
      defences.moves.push_back({.point = point, .losesIn = losesIn});
    }
  }
  return defences;
}

}  // namespace gomoku
