#include "tools/puzzles/composer.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/coach/oversight.hpp"

namespace gomoku::tuning {
namespace {

int distanceBetween(Point one, Point other) {
  const auto [columns, rows] = one - other;
  return std::max(std::abs(columns), std::abs(rows));
}

std::vector<Point> stonesNearestFirst(const Board& board, Point centre) {
  std::vector<Point> stones = board.points();
  std::erase_if(stones, [&](Point point) { return board.at(point) == Stone::None; });
  std::ranges::stable_sort(stones, {}, [&](Point point) { return distanceBetween(point, centre); });
  return stones;
}

int distanceToNearestStone(const Board& board, Point point) {
  return distanceBetween(stonesNearestFirst(board, point).front(), point);
}

/// The reading without the stone at `point`, if that is the same puzzle and no less fair.
std::optional<Reading> withoutStone(engine::Engine& engine, const Reading& reading, Point point) {
  const Puzzle& puzzle = reading.puzzle;
  Position position = puzzle.position;
  position.arrange(point, Stone::None);
  const auto smaller = readPuzzle(engine, position, puzzle.goal, puzzle.moves);
  const auto isOldAnswer = [&](Point move) {
    return std::ranges::count(reading.winningMoves, move) > 0;
  };
  const bool isSame = smaller && smaller->idea == reading.idea &&
                      smaller->puzzle.moves == puzzle.moves &&
                      std::ranges::all_of(smaller->winningMoves, isOldAnswer) &&
                      (smaller->isFair() || !reading.isFair());
  return isSame ? smaller : std::nullopt;
}

/// Copies the stones that a brief win of the side to move needs. False if it has no such win.
bool copyStonesOfWin(engine::Engine& engine, const Position& position, Position& target) {
  const auto win = readPuzzle(engine, position, Puzzle::Goal::Win, kBriefWin);
  if (!win) {
    return false;
  }
  const Board needed = withoutIdleStones(engine, *win).puzzle.position.board();
  for (const Point point : needed.points()) {
    if (needed.at(point) != Stone::None) {
      target.arrange(point, needed.at(point));
    }
  }
  return true;
}

}  // namespace

Reading withoutIdleStones(engine::Engine& engine, Reading reading) {
  // A stone may matter only because of another that goes later, so one pass is not enough.
  for (bool hasShrunk = true; hasShrunk;) {
    hasShrunk = false;
    std::vector<Point> stones =
        stonesNearestFirst(reading.puzzle.position.board(), reading.winningMoves.front());
    std::ranges::reverse(stones);
    for (const Point stone : stones) {
      if (auto smaller = withoutStone(engine, reading, stone)) {
        reading = std::move(*smaller);
        hasShrunk = true;
      }
    }
  }
  return reading;
}

std::optional<Reading> composeDefence(engine::Engine& engine, const Position& position) {
  const auto threat = briefWinIn(afterPass(position));
  Position composed({.size = position.board().size()});
  composed.giveTurnTo(position.toMove());
  if (!threat || !copyStonesOfWin(engine, afterPass(position), composed)) {
    return std::nullopt;
  }
  if (threat->kind() == WinKind::OpenFour) {
    // The stones that punish a block at the wrong end are a part of the threat.
    for (const Point block : fullBlocksIn(position)) {
      copyStonesOfWin(engine, afterMove(position, block), composed);
      composed.arrange(block, Stone::None);
    }
  }
  std::vector<Point> spare = stonesNearestFirst(position.board(), threat->points.front());
  std::erase_if(spare, [&](Point point) {
    return position.board().at(point) != position.toMove() ||
           composed.board().at(point) != Stone::None;
  });
  for (const Point stone : spare) {
    composed.arrange(stone, position.toMove());
    const auto reading = readPuzzle(engine, composed, Puzzle::Goal::Defend);
    if (reading && reading->isFair()) {
      return withoutIdleStones(engine, *reading);
    }
    if (reading && reading->hasCounterThreat) {
      composed.arrange(stone, Stone::None);
    }
  }
  return std::nullopt;
}

std::vector<Position> withAnotherStone(const Position& position) {
  constexpr int kFarthest = 3;
  const Board& board = position.board();
  std::vector<Position> positions;
  for (int distance = 1; distance <= kFarthest; ++distance) {
    for (const Point point : board.points()) {
      if (distanceToNearestStone(board, point) == distance) {
        positions.push_back(position);
        positions.back().arrange(point, position.toMove());
      }
    }
  }
  return positions;
}

std::optional<Position> underDistantThreat(const Position& position) {
  constexpr int kLeastDistance = 4;
  const Board& board = position.board();
  for (const Point middle : board.points()) {
    // An open four needs two more points beyond the three, and the edge itself looks contrived.
    const bool hasRoom =
        board.contains(middle + Step{3, 1}) && board.contains(middle + Step{-3, -1});
    if (hasRoom && distanceToNearestStone(board, middle) > kLeastDistance) {
      Position threatened = position;
      for (const int offset : {-1, 0, 1}) {
        threatened.arrange(middle + kRight * offset, opponentOf(position.toMove()));
      }
      return threatened;
    }
  }
  return std::nullopt;
}

}  // namespace gomoku::tuning
