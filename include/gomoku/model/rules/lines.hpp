#pragma once

#include <vector>

#include "gomoku/model/rules/variant.hpp"

namespace gomoku {

inline constexpr int kFive = 5;

/// An unbroken line of one colour.
struct Run {
  Point first;
  int length = 0;
};

/// The run along `axis` that a `stone` at `point` is, or would be, part of.
Run runThrough(const Board& board, Point point, Step axis, Stone stone);

/// Every stone of every winning line through the stone at `point`; empty if it wins nothing.
std::vector<Point> winningStonesThrough(const Board& board, Point point, Rule rule);

}  // namespace gomoku
