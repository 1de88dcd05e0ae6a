#include "engine/search/first_moves.hpp"

#include <algorithm>

namespace gomoku::engine {

std::vector<RatedMove> firstMoves(const Field& field, const Policy& policy) {
  const Side own = field.toMove();
  for (const Side side : {own, otherSide(own)}) {
    if (const CellSet& fives = field.cells(side, Threat::Five);
        !fives.empty() && !field.isForbidden(fives.first())) {
      return {{fives.first(), 0}};
    }
  }
  if (field.stones().empty()) {
    return {{cellOf(Board(field.size()).centre()), 0}};
  }
  MoveList moves;
  addSensibleMoves(field, moves);
  if (moves.empty() && pressureOn(field) == Pressure::OpenThree) {
    // All is lost, but a block leaves the rival something to get wrong.
    field.cells(otherSide(own), Threat::OpenFour).forEach([&](Cell cell) {
      if (!field.isForbidden(cell)) {
        moves.add(cell);
      }
    });
  }
  if (moves.empty()) {
    for (const Point point : Board(field.size()).points()) {
      if (field.isEmpty(cellOf(point)) && !field.isForbidden(cellOf(point))) {
        moves.add(cellOf(point));
      }
    }
  }
  policy.rate(field, moves);
  std::ranges::stable_sort(moves, std::greater(), &RatedMove::rating);
  return {moves.begin(), moves.end()};
}

}  // namespace gomoku::engine
