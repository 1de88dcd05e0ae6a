#include "gomoku/engine/search/moves.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

/// Visits `threat` itself, and the empty points in reach on its lines of at least that shape.
template <typename Visit>
void forEachBlockOf(const SearchBoard& board, Cell threat, Shape least, const Visit& visit) {
  visit(threat);
  for (int line = 0; line < kLines; ++line) {
    if (board.shape(threat, otherSide(board.toMove()), line) < least) {
      continue;
    }
    for (const int distance : {-4, -3, -2, -1, 1, 2, 3, 4}) {
      if (const Cell cell = threat + distance * kLineSteps[line]; board.isEmpty(cell)) {
        visit(cell);
      }
    }
  }
}

}  // namespace

const RatedMove& MoveList::pick(int index) {
  // One key, with no branch to mispredict.
  constexpr int kPlaces = 512;
  int best = moves_[index].rating * kPlaces + index;
  for (int other = index + 1; other < size_; ++other) {
    best = std::max(best, moves_[other].rating * kPlaces + other);
  }
  std::swap(moves_[index], moves_[best & (kPlaces - 1)]);
  return moves_[index];
}

Pressure pressureOn(const SearchBoard& board) {
  const Side opponent = otherSide(board.toMove());
  if (board.has(opponent, Threat::OpenFour)) {
    return Pressure::OpenThree;
  }
  return board.has(opponent, Threat::FourThree) || board.has(opponent, Threat::DoubleThree)
             ? Pressure::Fork
             : Pressure::None;
}

void addNearMoves(const SearchBoard& board, MoveList& moves) {
  const CellSet& stones = board.stones();
  const std::uint32_t columns = ((1U << board.size()) - 1) << kMargin;
  const bool fouls = board.has(board.toMove(), Threat::MaybeFoul);
  for (int row = kMargin; row < kMargin + board.size(); ++row) {
    // Within two points any way, or three along a line.
    const std::uint32_t close = stones.row(row - 2) | stones.row(row - 1) | stones.row(row) |
                                stones.row(row + 1) | stones.row(row + 2);
    const std::uint32_t far = stones.row(row - 3) | stones.row(row) | stones.row(row + 3);
    std::uint32_t near =
        close | close << 1U | close >> 1U | close << 2U | close >> 2U | far | far << 3U | far >> 3U;
    for (near &= columns & ~stones.row(row); near != 0; near &= near - 1) {
      if (const Cell cell = row * kStride + std::countr_zero(near);
          !fouls || !board.isForbidden(cell)) {
        moves.add(cell);
      }
    }
  }
}

void addFours(const SearchBoard& board, MoveList& moves) {
  using enum Threat;
  for (const Threat threat : {OpenFour, FourThree, Four}) {
    board.cells(board.toMove(), threat).forEach([&](Cell cell) { moves.add(cell); });
  }
  board.cells(board.toMove(), MaybeFoul).forEach([&](Cell cell) {
    if (board.makesFour(cell, board.toMove()) && !board.isForbidden(cell)) {
      moves.add(cell);
    }
  });
}

void addBlocks(const SearchBoard& board, MoveList& moves) {
  const Side opponent = otherSide(board.toMove());
  const CellSet& threats = board.cells(opponent, Threat::OpenFour);
  forEachBlockOf(board, threats.first(), Shape::Four, [&](Cell block) {
    bool holds = !board.makesFour(block, board.toMove());
    threats.forEach([&](Cell threat) {
      holds = holds && board.threatAfterBlock(threat, opponent, block) < Threat::OpenFour;
    });
    if (holds && !board.isForbidden(block)) {
      moves.add(block);
    }
  });
}

void addSensibleMoves(const SearchBoard& board, MoveList& moves) {
  if (pressureOn(board) == Pressure::OpenThree) {
    addBlocks(board, moves);
    addFours(board, moves);
  } else {
    addNearMoves(board, moves);
  }
}

CellSet parriesOfFork(const SearchBoard& board) {
  const Side opponent = otherSide(board.toMove());
  const Threat kind =
      board.has(opponent, Threat::FourThree) ? Threat::FourThree : Threat::DoubleThree;
  const CellSet& forks = board.cells(opponent, kind);
  CellSet parries;
  forEachBlockOf(board, forks.first(), Shape::OpenThree, [&](Cell block) {
    bool holds = true;
    forks.forEach(
        [&](Cell fork) { holds = holds && board.threatAfterBlock(fork, opponent, block) < kind; });
    if (holds) {
      parries.toggle(block);
    }
  });
  return parries;
}

}  // namespace gomoku::engine
