#include "gomoku/coach/threats.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "gomoku/model/rules/lines.hpp"

namespace gomoku {
namespace {

/// Looks along one axis through one stone.
class LineReader {
 public:
  LineReader(const Board& board, Rule rule, Point stone, Step axis)
      : board_(board), rule_(traitsOf(rule)), stone_(stone), axis_(axis) {}

  std::optional<LineThreat> threat() {
    if (const std::vector<Point> five = winningLineWith(stone_); !five.empty()) {
      return LineThreat{ThreatKind::Five, five};
    }
    if (auto threat = four()) {
      return threat;
    }
    for (const Point gap : gaps()) {
      if (colour() == Stone::Black && rule_.hasFouls() && rule_.blackFoulAt(board_, gap)) {
        continue;
      }
      board_.set(gap, colour());
      auto next = four();
      board_.set(gap, Stone::None);
      if (next && next->kind == ThreatKind::OpenFour) {
        std::erase(next->stones, gap);
        return LineThreat{ThreatKind::OpenThree, next->stones};
      }
    }
    return std::nullopt;
  }

 private:
  Stone colour() const { return board_.at(stone_); }

  std::vector<Point> gaps() const {
    std::vector<Point> all;
    for (int steps = 1 - kFive; steps < kFive; ++steps) {
      if (board_.holds(stone_ + axis_ * steps, Stone::None)) {
        all.push_back(stone_ + axis_ * steps);
      }
    }
    return all;
  }

  /// Empty unless a stone at `point` wins with a line through ours.
  std::vector<Point> winningLineWith(Point point) const {
    const auto [first, length] = runThrough(board_, point, axis_, colour());
    std::vector<Point> line;
    if (length == kFive || (length > kFive && rule_.overlineWins(colour()))) {
      for (int steps = 0; steps < length; ++steps) {
        line.push_back(first + axis_ * steps);
      }
    }
    return std::ranges::count(line, stone_) > 0 ? line : std::vector<Point>();
  }

  std::optional<LineThreat> four() const {
    std::set<Point> stones;
    int ways = 0;
    for (const Point gap : gaps()) {
      std::vector<Point> line = winningLineWith(gap);
      ways += static_cast<int>(std::erase(line, gap));
      stones.insert(line.begin(), line.end());
    }
    if (ways == 0) {
      return std::nullopt;
    }
    return LineThreat{ways > 1 ? ThreatKind::OpenFour : ThreatKind::Four,
                      {stones.begin(), stones.end()}};
  }

  Board board_;
  const RuleTraits& rule_;
  Point stone_;
  Step axis_;
};

std::vector<LineThreat> threatsAmong(const Board& board, Rule rule,
                                     const std::vector<Point>& stones) {
  std::vector<LineThreat> all;
  for (const Point stone : stones) {
    for (const Step axis : kAxes) {
      const auto threat = LineReader(board, rule, stone, axis).threat();
      if (threat && std::ranges::count(all, *threat) == 0) {
        all.push_back(*threat);
      }
    }
  }
  std::ranges::stable_sort(all, std::greater(), &LineThreat::kind);
  return all;
}

/// Empty if the five points from `first` on leave the board, or hold a stone of the other colour.
std::vector<Point> stonesInStretch(const Board& board, Point first, Step axis, Stone colour) {
  std::vector<Point> stones;
  for (int steps = 0; steps < kFive; ++steps) {
    const Point point = first + axis * steps;
    if (board.holds(point, colour)) {
      stones.push_back(point);
    } else if (!board.holds(point, Stone::None)) {
      return {};
    }
  }
  return stones;
}

}  // namespace

std::vector<LineThreat> threatsThrough(const Board& board, Rule rule, Point point) {
  return threatsAmong(board, rule, {point});
}

std::vector<LineThreat> threatsOf(const Board& board, Rule rule, Stone colour) {
  std::vector<Point> stones = board.points();
  std::erase_if(stones, [&](Point point) { return board.at(point) != colour; });
  return threatsAmong(board, rule, stones);
}

std::vector<LineThreat> threatsMadeBy(const Position& position, Point point) {
  Board board = position.board();
  board.set(point, position.toMove());
  return threatsThrough(board, position.variant().rule, point);
}

bool makesFour(const Position& position, Point point) {
  const std::vector<LineThreat> made = threatsMadeBy(position, point);
  return !made.empty() && made.front().kind != ThreatKind::OpenThree;
}

std::vector<Point> unblockedLineAt(const Board& board, Point point, Stone colour) {
  std::vector<Point> fullest;
  int mostStretches = 0;
  for (const Step axis : kAxes) {
    std::vector<std::vector<Point>> stretches;
    for (int back = 0; back < kFive; ++back) {
      stretches.push_back(stonesInStretch(board, point + axis * -back, axis, colour));
      std::erase(stretches.back(), point);
    }
    const std::vector<Point> stones = std::ranges::max(stretches, {}, std::ranges::size);
    // Stones that share more stretches with the point are closer to it, or have more room.
    const auto count = static_cast<int>(std::ranges::count(stretches, stones));
    if (std::pair(stones.size(), count) > std::pair(fullest.size(), mostStretches)) {
      fullest = stones;
      mostStretches = count;
    }
  }
  return fullest;
}

std::vector<Segment> outlinesOf(const std::vector<LineThreat>& threats) {
  std::vector<Segment> outlines;
  outlines.reserve(threats.size());
  for (const LineThreat& threat : threats) {
    outlines.push_back({threat.stones.front(), threat.stones.back()});
  }
  return outlines;
}

std::vector<Segment> outlinesBefore(Point point, std::vector<LineThreat> threats) {
  for (LineThreat& threat : threats) {
    std::erase(threat.stones, point);
  }
  return outlinesOf(threats);
}

Warning warningFor(const Position& position) {
  const Rule rule = position.variant().rule;
  Warning warning{.threats = threatsOf(position.board(), rule, opponentOf(position.toMove()))};
  const std::vector<LineThreat> own = threatsOf(position.board(), rule, position.toMove());
  if (warning.threats.empty() || own.empty()) {
    return warning;
  }
  // An open three needs two more moves, so it comes too late against a four.
  const bool hasFour = own.front().kind != ThreatKind::OpenThree;
  const bool facesFour = warning.threats.front().kind != ThreatKind::OpenThree;
  if (hasFour || !facesFour) {
    warning.ownWin = own.front();
  }
  return warning;
}

}  // namespace gomoku
