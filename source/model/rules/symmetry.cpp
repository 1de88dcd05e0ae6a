#include "gomoku/model/rules/symmetry.hpp"

#include <algorithm>

namespace gomoku {

bool areSymmetric(const Board& board, Point one, Point other) {
  std::vector<Point> stones = board.points();
  std::erase_if(stones, [&](Point point) { return board.at(point) == Stone::None; });
  return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
    return std::ranges::all_of(stones, [&](Point stone) {
      return board.holds(other + symmetry(stone - one), board.at(stone));
    });
  });
}

}  // namespace gomoku
