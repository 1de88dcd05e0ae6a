#include "gomoku/model/rules/board.hpp"

namespace gomoku {

void Board::set(Point point, Stone stone) {
  Stone& slot = stones_[indexOf(point)];
  stoneCount_ += static_cast<int>(stone != Stone::None) - static_cast<int>(slot != Stone::None);
  slot = stone;
}

std::vector<Point> Board::points() const {
  std::vector<Point> all;
  all.reserve(static_cast<std::size_t>(pointCount()));
  for (int row = size_ - 1; row >= 0; --row) {
    for (int column = 0; column < size_; ++column) {
      all.push_back({column, row});
    }
  }
  return all;
}

}  // namespace gomoku
