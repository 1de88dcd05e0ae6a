#include "model/rules/renju_fouls.hpp"

#include <algorithm>
#include <array>

#include "gomoku/model/rules/lines.hpp"

namespace gomoku {
namespace {

Run blackRun(const Board& board, Point point, Step axis) {
  return runThrough(board, point, axis, Stone::Black);
}

bool makesFive(const Board& board, Point point) {
  return std::ranges::any_of(
      kAxes, [&](Step axis) { return blackRun(board, point, axis).length == kFive; });
}

/// The points just before and after a run: the only ones that can lengthen it.
std::array<Point, 2> endsOf(const Run& run, Step axis) {
  return {run.first + -axis, run.first + axis * run.length};
}

bool completesFive(const Board& board, Point point, Step axis) {
  return board.holds(point, Stone::None) && blackRun(board, point, axis).length == kFive;
}

/// The stones that an extension at `gap` would join, without that extension itself.
Segment stonesJoinedBy(const Board& board, Point gap, Step axis) {
  const Run run = blackRun(board, gap, axis);
  const Point last = run.first + axis * (run.length - 1);
  return {run.first == gap ? gap + axis : run.first, last == gap ? gap + -axis : last};
}

/// One line can hold two fours, as X.XXX.X does; an open four is one, though it has two ends.
void addFours(const Board& board, Point point, Step axis, std::vector<Segment>& fours) {
  const Run run = blackRun(board, point, axis);
  for (const Point end : endsOf(run, axis)) {
    if (completesFive(board, end, axis)) {
      fours.push_back(stonesJoinedBy(board, end, axis));
      if (run.length == kFive - 1) {
        return;
      }
    }
  }
}

bool makesOpenFour(Board& board, Point point, Step axis) {
  if (!board.holds(point, Stone::None)) {
    return false;
  }
  const Run run = blackRun(board, point, axis);
  if (run.length != kFive - 1) {
    return false;
  }
  board.set(point, Stone::Black);
  const auto ends = endsOf(run, axis);
  const bool open = completesFive(board, ends[0], axis) && completesFive(board, ends[1], axis);
  board.set(point, Stone::None);
  return open;
}

std::optional<Foul> judge(Board& board, Point point);

/// A move that makes five elsewhere ends the game, so it does not make an open four either.
std::optional<Segment> liveThree(Board& board, Point point, Step axis) {
  for (const Point end : endsOf(blackRun(board, point, axis), axis)) {
    if (makesOpenFour(board, end, axis) && !makesFive(board, end) && !judge(board, end)) {
      return stonesJoinedBy(board, end, axis);
    }
  }
  return std::nullopt;
}

std::optional<Foul> doubleThreeThrough(Board& board, Point point) {
  const auto looksLikeThree = [&](Step axis) {
    return std::ranges::any_of(endsOf(blackRun(board, point, axis), axis),
                               [&](Point end) { return makesOpenFour(board, end, axis); });
  };
  // The recursion is needed only where two lines look like threes.
  if (std::ranges::count_if(kAxes, looksLikeThree) < 2) {
    return std::nullopt;
  }
  Foul foul{FoulKind::DoubleThree, {}};
  for (const Step axis : kAxes) {
    if (const auto three = liveThree(board, point, axis)) {
      foul.lines.push_back(*three);
    }
  }
  return foul.lines.size() >= 2 ? std::optional(foul) : std::nullopt;
}

std::optional<Foul> foulOfStoneAt(Board& board, Point point) {
  std::vector<Segment> overlines;
  std::vector<Segment> fours;
  for (const Step axis : kAxes) {
    if (const Run run = blackRun(board, point, axis); run.length > kFive) {
      overlines.push_back({run.first, run.first + axis * (run.length - 1)});
    }
    addFours(board, point, axis, fours);
  }
  if (!overlines.empty()) {
    return Foul{FoulKind::Overline, overlines};
  }
  if (fours.size() >= 2) {
    return Foul{FoulKind::DoubleFour, fours};
  }
  return doubleThreeThrough(board, point);
}

/// Tries stones on `board`, and leaves it as it was.
std::optional<Foul> judge(Board& board, Point point) {
  if (makesFive(board, point)) {
    return std::nullopt;
  }
  board.set(point, Stone::Black);
  auto foul = foulOfStoneAt(board, point);
  board.set(point, Stone::None);
  return foul;
}

}  // namespace

std::optional<Foul> renjuFoulAt(const Board& board, Point point) {
  Board scratch = board;
  return judge(scratch, point);
}

}  // namespace gomoku
