#include "gomoku/coach/oversight.hpp"

#include <algorithm>

#include "gomoku/coach/forced_win.hpp"
#include "gomoku/engine/solver/distance_search.hpp"
#include "gomoku/model/rules/lines.hpp"

namespace gomoku {
namespace {

/// The fours of a colour or, if it has none, its open threes.
std::vector<LineThreat> gravestThreatsOf(const Board& board, Rule rule, Stone colour) {
  std::vector<LineThreat> threats = threatsOf(board, rule, colour);
  if (!threats.empty() && threats.front().kind != ThreatKind::OpenThree) {
    std::erase_if(threats,
                  [](const LineThreat& threat) { return threat.kind == ThreatKind::OpenThree; });
  }
  return threats;
}

bool areFours(const std::vector<LineThreat>& threats) {
  return !threats.empty() && threats.front().kind != ThreatKind::OpenThree;
}

/// The opponent's gravest threats, and what a move does about them.
class Danger {
 public:
  explicit Danger(const Position& position)
      : position_(position), threats_(threatsOn(position.board())) {}

  const std::vector<LineThreat>& threats() const { return threats_; }

  /// Those that are as grave as before, once the side to move has played on `point`.
  std::vector<LineThreat> leftBy(Point point) const {
    Board board = position_.board();
    board.set(point, position_.toMove());
    std::vector<LineThreat> left = threatsOn(board);
    return areFours(left) == areFours(threats_) ? left : std::vector<LineThreat>();
  }

  /// The legal points that lessen at least one of them.
  std::vector<Point> blocks() const {
    std::vector<Point> points;
    for (const LineThreat& threat : threats_) {
      const Step span = threat.stones.back() - threat.stones.front();
      const Step axis{std::clamp(span.columns, -1, 1), std::clamp(span.rows, -1, 1)};
      for (int steps = -2; steps <= kFive; ++steps) {
        const Point point = threat.stones.front() + axis * steps;
        if (!position_.refusalAt(point) && leftBy(point) != threats_ &&
            std::ranges::count(points, point) == 0) {
          points.push_back(point);
        }
      }
    }
    return points;
  }

 private:
  std::vector<LineThreat> threatsOn(const Board& board) const {
    return gravestThreatsOf(board, position_.variant().rule, opponentOf(position_.toMove()));
  }

  const Position& position_;
  std::vector<LineThreat> threats_;
};

/// Of two threats that no one stone can stop, it is enough to block either. Black is not blamed
/// where every block is forbidden.
std::vector<LineThreat> threatsLeftAlone(const Position& position, Point point) {
  const Danger danger(position);
  const std::vector<LineThreat> left = danger.leftBy(point);
  if (left.empty()) {
    return {};
  }
  const bool couldDoMore =
      left == danger.threats() ? !danger.blocks().empty() : !fullBlocksIn(position).empty();
  return couldDoMore ? left : std::vector<LineThreat>();
}

/// An open four, or two fours at once, wins with the next move.
bool winsNextMove(const Position& position, Point point) {
  const std::vector<LineThreat> made = threatsMadeBy(position, point);
  const auto fours = std::ranges::count(made, ThreatKind::Four, &LineThreat::kind);
  return !made.empty() && (made.front().kind == ThreatKind::OpenFour || fours > 1);
}

}  // namespace

std::optional<Oversight> oversightIn(const Position& position, Point point) {
  using enum Oversight::Kind;
  if (afterMove(position, point).outcome() != Outcome::Unfinished && !position.foulAt(point)) {
    return std::nullopt;
  }
  const auto own = gravestThreatsOf(position.board(), position.variant().rule, position.toMove());
  if (areFours(own)) {
    return Oversight{MissedFive, {own.front()}};
  }
  const std::vector<LineThreat> left = threatsLeftAlone(position, point);
  if (areFours(Danger(position).threats())) {
    return left.empty() ? std::nullopt : std::optional(Oversight{LeftFour, left});
  }
  if (!own.empty() && !winsNextMove(position, point)) {
    return Oversight{MissedOpenFour, {own.front()}};
  }
  // A four has to be answered first, so the three can still be blocked afterwards.
  if (!left.empty() && !makesFour(position, point)) {
    return Oversight{LeftOpenThree, left};
  }
  return std::nullopt;
}

std::vector<Point> fullBlocksIn(const Position& position) {
  const Danger danger(position);
  std::vector<Point> blocks = danger.blocks();
  std::erase_if(blocks, [&](Point point) { return !danger.leftBy(point).empty(); });
  return blocks;
}

std::vector<Point> blocksOfNearestThreatIn(const Position& position) {
  if (!Danger(position).threats().empty() || !briefWinIn(afterPass(position))) {
    return fullBlocksIn(position);
  }
  constexpr engine::SearchLimits kLimits{.nodes = 2'000'000};
  engine::DistanceSearch search(position, opponentOf(position.toMove()), kLimits);
  std::vector<Point> escapes = search.escapes(kBriefWin);
  std::erase_if(escapes, [&](Point point) { return !threatsMadeBy(position, point).empty(); });
  return search.isStopped() ? std::vector<Point>() : escapes;
}

}  // namespace gomoku
