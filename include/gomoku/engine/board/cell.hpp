#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "gomoku/model/rules/board.hpp"

namespace gomoku::engine {

/// A point as an index into a grid with a margin, so that walks need no test for the edge.
using Cell = int;

inline constexpr int kStride = 32;
inline constexpr int kMargin = 5;
inline constexpr int kCells = kStride * (Board::kMaxSize + 2 * kMargin);

/// In the margin, and out of reach of every point.
inline constexpr Cell kNoCell = 0;

inline constexpr int kLines = 4;
inline constexpr std::array<int, kLines> kLineSteps{1, kStride, kStride + 1, 1 - kStride};

constexpr int columnOf(Cell cell) {
  return cell & (kStride - 1);
}

constexpr int rowOf(Cell cell) {
  return cell >> 5;
}

constexpr Cell cellOf(Point point) {
  return (point.row + kMargin) * kStride + point.column + kMargin;
}

constexpr Point pointOf(Cell cell) {
  return {columnOf(cell) - kMargin, rowOf(cell) - kMargin};
}

/// An index: 0 for Black and 1 for White.
using Side = int;

inline constexpr Side kBlack = 0;

constexpr Side otherSide(Side side) {
  return side ^ 1;
}

constexpr Side sideOf(Stone stone) {
  return stone == Stone::Black ? kBlack : otherSide(kBlack);
}

/// Whether a five could hold both.
constexpr bool inOneFive(Cell one, Cell other) {
  const int columns = std::max(columnOf(one) - columnOf(other), columnOf(other) - columnOf(one));
  const int rows = std::max(rowOf(one) - rowOf(other), rowOf(other) - rowOf(one));
  return (columns == 0 || rows == 0 || columns == rows) && std::max(columns, rows) <= 4;
}

class CellSet {
 public:
  bool empty() const { return usedRows_ == 0; }
  bool contains(Cell cell) const { return (rows_[rowOf(cell)] >> columnOf(cell) & 1U) != 0; }
  bool hasSeveral() const {
    return !empty() && !(isOneBit(usedRows_) && isOneBit(rows_[std::countr_zero(usedRows_)]));
  }

  /// One bit for each column.
  std::uint32_t row(int index) const { return rows_[index]; }

  void toggle(Cell cell) {
    const int index = rowOf(cell);
    rows_[index] ^= 1U << columnOf(cell);
    usedRows_ = (usedRows_ & ~(1U << index)) | static_cast<unsigned>(rows_[index] != 0) << index;
  }

  void insert(Cell cell) {
    rows_[rowOf(cell)] |= 1U << columnOf(cell);
    usedRows_ |= 1U << rowOf(cell);
  }

  /// Requires a set that is not empty.
  Cell first() const {
    const int index = std::countr_zero(usedRows_);
    return index * kStride + std::countr_zero(rows_[index]);
  }

  template <typename Visit>
  void forEach(const Visit& visit) const {
    for (std::uint32_t left = usedRows_; left != 0; left &= left - 1) {
      const int index = std::countr_zero(left);
      for (std::uint32_t bits = rows_[index]; bits != 0; bits &= bits - 1) {
        visit(index * kStride + std::countr_zero(bits));
      }
    }
  }

 private:
  static bool isOneBit(std::uint32_t bits) { return (bits & (bits - 1)) == 0; }

  std::uint32_t usedRows_ = 0;
  std::array<std::uint32_t, kCells / kStride> rows_{};
};

}  // namespace gomoku::engine
