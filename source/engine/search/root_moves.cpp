#include "engine/search/root_moves.hpp"

#include <algorithm>

#include "engine/pattern_ratings.hpp"
#include "gomoku/engine/solver/solver.hpp"

namespace gomoku::engine {

std::vector<RatedMove> rootMoves(const SearchBoard& board) {
  const Side own = board.toMove();
  for (const Side side : {own, otherSide(own)}) {
    if (const CellSet& fives = board.cells(side, Threat::Five);
        !fives.empty() && !board.isForbidden(fives.first())) {
      return {{fives.first(), 0}};
    }
  }
  if (board.stones().empty()) {
    return {{cellOf(Board(board.size()).centre()), 0}};
  }
  MoveList moves;
  addSensibleMoves(board, moves);
  if (moves.empty() && pressureOn(board) == Pressure::OpenThree) {
    // All is lost, but a block leaves the opponent something to get wrong.
    board.cells(otherSide(own), Threat::OpenFour).forEach([&](Cell cell) {
      if (!board.isForbidden(cell)) {
        moves.add(cell);
      }
    });
  }
  if (moves.empty()) {
    for (const Point point : Board(board.size()).points()) {
      if (board.isEmpty(cellOf(point)) && !board.isForbidden(cellOf(point))) {
        moves.add(cellOf(point));
      }
    }
  }
  rateByPatterns(board, moves);
  std::ranges::stable_sort(moves, std::greater(), &RatedMove::rating);
  return {moves.begin(), moves.end()};
}

void keepParries(SearchBoard& board, std::vector<RatedMove>& moves, NodeCounter& counter) {
  const auto parries = moves.size() > 1 ? findParries(board, counter) : std::nullopt;
  if (!parries || parries->points.empty()) {
    return;
  }
  std::vector<Point> others = parries->points;
  std::erase_if(moves,
                [&](const RatedMove& move) { return std::erase(others, pointOf(move.cell)) == 0; });
  const int lowest = moves.empty() ? 0 : moves.back().rating;
  for (const Point point : others) {
    moves.push_back({cellOf(point), lowest});
  }
}

}  // namespace gomoku::engine
