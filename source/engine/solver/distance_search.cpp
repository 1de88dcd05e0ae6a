#include "gomoku/engine/solver/distance_search.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

/// How much a stone of `side` on an empty point would achieve, for putting moves in order.
int promiseOf(const SearchBoard& board, Cell cell, Side side) {
  int promise = 4 * kShapes * static_cast<int>(board.threatAt(cell, side));
  for (int line = 0; line < kLines; ++line) {
    promise += static_cast<int>(board.shape(cell, side, line));
  }
  return promise;
}

void sortByPromise(const SearchBoard& board, Side side, MoveList& moves) {
  for (RatedMove& move : moves) {
    move.rating = promiseOf(board, move.cell, side);
  }
  std::ranges::sort(moves, [](const RatedMove& one, const RatedMove& other) {
    return one.rating != other.rating ? one.rating > other.rating : one.cell < other.cell;
  });
}

}  // namespace

DistanceSearch::DistanceSearch(const Position& position, Stone attacker, const SearchLimits& limits)
    : board_(std::make_unique<SearchBoard>(position)),
      attacker_(sideOf(attacker)),
      defender_(otherSide(attacker_)),
      counter_(limits) {}

std::optional<int> DistanceSearch::movesToWin(int mostMoves) {
  for (int moves = 1; moves <= mostMoves; ++moves) {
    if (board_->toMove() == attacker_ ? winningMove(moves) != kNoCell : defenderLoses(moves)) {
      return moves;
    }
  }
  return std::nullopt;
}

std::vector<Point> DistanceSearch::winningMoves(int moves) {
  std::vector<Point> points;
  board_->cells(attacker_, Threat::Five).forEach([&](Cell five) {
    points.push_back(pointOf(five));
  });
  if (points.empty() && moves > 1) {
    MoveList attacks;
    addAttacks(moves, attacks);
    for (const RatedMove& attack : attacks) {
      if (winsAfter(attack.cell, moves - 1)) {
        points.push_back(pointOf(attack.cell));
      }
    }
  }
  return points;
}

std::vector<Point> DistanceSearch::escapes(int moves) {
  MoveList defences;
  addEveryDefence(defences);
  std::vector<Point> points;
  for (const RatedMove& defence : defences) {
    if (escapesBy(defence.cell, moves)) {
      points.push_back(pointOf(defence.cell));
    }
  }
  return points;
}

std::optional<Point> DistanceSearch::firstEscape(int moves) {
  MoveList defences;
  addEveryDefence(defences);
  for (const RatedMove& defence : defences) {
    if (escapesBy(defence.cell, moves)) {
      return pointOf(defence.cell);
    }
  }
  return std::nullopt;
}

std::vector<Point> DistanceSearch::line(int mostMoves) {
  const int start = board_->turnCount();
  std::vector<Point> points;
  for (auto moves = movesToWin(mostMoves); moves; moves = movesToWin(*moves)) {
    const bool attacks = board_->toMove() == attacker_;
    const Cell cell = attacks ? winningMove(*moves) : mostStubbornDefence(*moves);
    points.push_back(pointOf(cell));
    if (attacks ? *moves == 1 : board_->isForbidden(cell)) {
      break;
    }
    board_->play(cell);
  }
  while (board_->turnCount() > start) {
    board_->undo();
  }
  return points;
}

Cell DistanceSearch::winningMove(int moves) {
  if (const CellSet& fives = board_->cells(attacker_, Threat::Five); !fives.empty()) {
    return moves >= 1 ? fives.first() : kNoCell;
  }
  // A win in two is found in less time than it would take to look it up.
  if (moves <= 2) {
    return moves == 2 ? tryAttacks(2) : kNoCell;
  }
  Bounds& bounds = known_[board_->hash()];
  while (bounds.winningMove == kNoCell && bounds.failsWithin < moves && !isStopped()) {
    const int length = std::max(bounds.failsWithin + 1, 2);
    bounds.winningMove = tryAttacks(length);
    if (bounds.winningMove != kNoCell) {
      bounds.winsWithin = length;
    } else {
      bounds.failsWithin = length;
    }
  }
  return bounds.winsWithin <= moves ? bounds.winningMove : kNoCell;
}

Cell DistanceSearch::tryAttacks(int moves) {
  MoveList attacks;
  addAttacks(moves, attacks);
  for (const RatedMove& attack : attacks) {
    if (winsAfter(attack.cell, moves - 1)) {
      return attack.cell;
    }
  }
  return kNoCell;
}

/// A move has to threaten a win that is one move shorter. The less time there is, the fewer can.
void DistanceSearch::addAttacks(int moves, MoveList& attacks) const {
  const SearchBoard& board = *board_;
  if (const CellSet& fives = board.cells(defender_, Threat::Five); !fives.empty()) {
    if (!fives.hasSeveral() && !board.isForbidden(fives.first())) {
      attacks.add(fives.first());
    }
    return;
  }
  if (moves == 2) {
    addFours(board, attacks);
    // Unless a block can be a foul, a single four does not win.
    attacks.keepIf([&](Cell cell) {
      const Threat threat = board.threatAt(cell, attacker_);
      return threat == Threat::OpenFour || board.rule() == Rule::Renju;
    });
    return;
  }
  addSensibleMoves(board, attacks);
  if (moves <= 4 && pressureOn(board) != Pressure::OpenThree) {
    attacks.keepIf([&](Cell cell) {
      const Shape own = board.longestShape(cell, attacker_);
      // A move may also save time, by taking a four away from the defender.
      return moves == 3 ? own >= Shape::Three
                        : own >= Shape::Two || board.longestShape(cell, defender_) >= Shape::Three;
    });
  }
  sortByPromise(board, attacker_, attacks);
}

bool DistanceSearch::winsAfter(Cell attack, int moves) {
  if (isStopped()) {
    return false;
  }
  counter_.add(1);
  board_->play(attack);
  const bool wins = defenderLoses(moves);
  board_->undo();
  return wins;
}

bool DistanceSearch::defenderLoses(int moves) {
  if (board_->has(defender_, Threat::Five)) {
    return false;
  }
  const Cell threat = threatWithin(moves);
  // Taking the attacker's own point is the likeliest escape, and saves listing the others.
  if (threat == kNoCell || (!board_->isForbidden(threat) && escapesBy(threat, moves))) {
    return false;
  }
  if (board_->has(attacker_, Threat::Five) && !board_->isForbidden(threat)) {
    return true;
  }
  MoveList defences;
  addDefences(defences);
  for (const RatedMove& defence : defences) {
    if (defence.cell != threat && escapesBy(defence.cell, moves)) {
      return false;
    }
  }
  // A defender without a legal point has drawn the game.
  return !defences.empty();
}

/// The move with which the attacker would win after a pass, or kNoCell.
Cell DistanceSearch::threatWithin(int moves) {
  board_->pass();
  const Cell threat = winningMove(moves);
  board_->undo();
  return threat;
}

/// Against an open three these are the blocks and the fours, if there are any.
void DistanceSearch::addDefences(MoveList& defences) const {
  if (!board_->has(attacker_, Threat::Five) && pressureOn(*board_) == Pressure::OpenThree) {
    addSensibleMoves(*board_, defences);
  }
  if (defences.empty()) {
    addEveryDefence(defences);
  }
}

void DistanceSearch::addEveryDefence(MoveList& defences) const {
  const int last = board_->size() - 1;
  for (Cell cell = cellOf({0, 0}); cell <= cellOf({last, last}); ++cell) {
    if (board_->isEmpty(cell) && !board_->isForbidden(cell)) {
      defences.add(cell);
    }
  }
  sortByPromise(*board_, attacker_, defences);
}

bool DistanceSearch::escapesBy(Cell defence, int moves) {
  if (board_->cells(defender_, Threat::Five).contains(defence)) {
    return true;
  }
  counter_.add(1);
  board_->play(defence);
  const bool escapes = winningMove(moves) == kNoCell;
  board_->undo();
  return escapes;
}

/// A four is always blocked, even where that is a foul, so that the line shows why it wins.
Cell DistanceSearch::mostStubbornDefence(int moves) {
  if (const CellSet& fives = board_->cells(attacker_, Threat::Five); !fives.empty()) {
    return fives.first();
  }
  MoveList defences;
  addEveryDefence(defences);
  for (const RatedMove& defence : defences) {
    if (escapesBy(defence.cell, moves - 1)) {
      return defence.cell;
    }
  }
  return defences[0].cell;
}

}  // namespace gomoku::engine
