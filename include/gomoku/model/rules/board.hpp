#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gomoku/model/rules/point.hpp"

namespace gomoku {

enum class Stone : std::uint8_t { None, Black, White };

constexpr Stone opponentOf(Stone stone) {
  return stone == Stone::Black ? Stone::White : Stone::Black;
}

/// Stones on a square grid, with no notion of turns or rules.
class Board {
 public:
  static constexpr int kClassicSize = 15;
  static constexpr int kMaxSize = 20;

  explicit Board(int size = kClassicSize) : size_(size) { assert(size > 0 && size <= kMaxSize); }

  int size() const { return size_; }
  int pointCount() const { return size_ * size_; }
  Point centre() const { return {size_ / 2, size_ / 2}; }
  bool isFull() const { return stoneCount_ == pointCount(); }
  int stoneCount() const { return stoneCount_; }

  bool contains(Point point) const {
    return point.column >= 0 && point.column < size_ && point.row >= 0 && point.row < size_;
  }

  /// From 0 to pointCount() - 1, in the order of points().
  std::size_t indexOf(Point point) const {
    assert(contains(point));
    const int index = (size_ - 1 - point.row) * size_ + point.column;
    return static_cast<std::size_t>(index);
  }

  Stone at(Point point) const { return stones_[indexOf(point)]; }

  /// False beyond the edge, so that walks along a line need no check of their own.
  bool holds(Point point, Stone stone) const { return contains(point) && at(point) == stone; }

  void set(Point point, Stone stone);

  /// Every point in reading order: from the top left, row by row.
  std::vector<Point> points() const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  int size_;
  int stoneCount_ = 0;
  std::array<Stone, std::size_t{kMaxSize} * kMaxSize> stones_{};
};

}  // namespace gomoku
