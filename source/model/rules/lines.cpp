#include "gomoku/model/rules/lines.hpp"

namespace gomoku {

Run runThrough(const Board& board, Point point, Step axis, Stone stone) {
  Run run{point, 1};
  while (board.holds(run.first + -axis, stone)) {
    run.first = run.first + -axis;
    ++run.length;
  }
  while (board.holds(run.first + axis * run.length, stone)) {
    ++run.length;
  }
  return run;
}

std::vector<Point> winningStonesThrough(const Board& board, Point point, Rule rule) {
  const Stone stone = board.at(point);
  std::vector<Point> winners;
  for (const Step axis : kAxes) {
    const Run run = runThrough(board, point, axis, stone);
    if (run.length < kFive || (run.length > kFive && !traitsOf(rule).overlineWins(stone))) {
      continue;
    }
    for (int offset = 0; offset < run.length; ++offset) {
      if (const Point member = run.first + axis * offset; member != point) {
        winners.push_back(member);
      }
    }
  }
  if (!winners.empty()) {
    winners.push_back(point);
  }
  return winners;
}

}  // namespace gomoku
