#include "gomoku/engine/search/moves.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

/// Visits `threat` itself, and the empty points in reach on its lines of at least that shape.
template <typename Visit>
void forEachBlockOf(const Field& field, Cell threat, Shape least, const Visit& visit) {
  visit(threat);
  for (int line = 0; line < kLines; ++line) {
    if (field.shape(threat, otherSide(field.toMove()), line) < least) {
      continue;
    }
    for (const int distance : {-4, -3, -2, -1, 1, 2, 3, 4}) {
      if (const Cell cell = threat + distance * kLineSteps[line]; field.isEmpty(cell)) {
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

Pressure pressureOn(const Field& field) {
  const Side rival = otherSide(field.toMove());
  if (field.has(rival, Threat::OpenFour)) {
    return Pressure::OpenThree;
  }
  return field.has(rival, Threat::FourThree) || field.has(rival, Threat::DoubleThree)
             ? Pressure::Fork
             : Pressure::None;
}

void addNearMoves(const Field& field, MoveList& moves) {
  const CellSet& stones = field.stones();
  const std::uint32_t columns = ((1U << field.size()) - 1) << kMargin;
  const bool fouls = field.has(field.toMove(), Threat::Suspect);
  for (int row = kMargin; row < kMargin + field.size(); ++row) {
    // Within two points any way, or three along a line.
    const std::uint32_t close = stones.row(row - 2) | stones.row(row - 1) | stones.row(row) |
                                stones.row(row + 1) | stones.row(row + 2);
    const std::uint32_t far = stones.row(row - 3) | stones.row(row) | stones.row(row + 3);
    std::uint32_t near =
        close | close << 1U | close >> 1U | close << 2U | close >> 2U | far | far << 3U | far >> 3U;
    for (near &= columns & ~stones.row(row); near != 0; near &= near - 1) {
      if (const Cell cell = row * kStride + std::countr_zero(near);
          !fouls || !field.isForbidden(cell)) {
        moves.add(cell);
      }
    }
  }
}

void addFours(const Field& field, MoveList& moves) {
  using enum Threat;
  for (const Threat threat : {OpenFour, FourThree, FourAndMore, Four}) {
    field.cells(field.toMove(), threat).forEach([&](Cell cell) { moves.add(cell); });
  }
}

void addBlocks(const Field& field, MoveList& moves) {
  const Side rival = otherSide(field.toMove());
  const CellSet& threats = field.cells(rival, Threat::OpenFour);
  forEachBlockOf(field, threats.first(), Shape::Four, [&](Cell block) {
    bool holds = field.prospect(block, field.toMove()).threat() < Threat::Four;
    threats.forEach([&](Cell threat) {
      holds = holds && field.threatAfterBlock(threat, rival, block) < Threat::OpenFour;
    });
    if (holds && !field.isForbidden(block)) {
      moves.add(block);
    }
  });
}

void addSensibleMoves(const Field& field, MoveList& moves) {
  if (pressureOn(field) == Pressure::OpenThree) {
    addBlocks(field, moves);
    addFours(field, moves);
  } else {
    addNearMoves(field, moves);
  }
}

CellSet parriesOfFork(const Field& field) {
  const Side rival = otherSide(field.toMove());
  const Threat kind = field.has(rival, Threat::FourThree) ? Threat::FourThree : Threat::DoubleThree;
  const CellSet& forks = field.cells(rival, kind);
  CellSet parries;
  forEachBlockOf(field, forks.first(), Shape::OpenThree, [&](Cell block) {
    bool holds = true;
    forks.forEach(
        [&](Cell fork) { holds = holds && field.threatAfterBlock(fork, rival, block) < kind; });
    if (holds) {
      parries.toggle(block);
    }
  });
  return parries;
}

}  // namespace gomoku::engine
