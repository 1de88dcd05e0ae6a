#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/model/rules/board.hpp"

namespace gomoku {

/// A stretch of one line, ends included.
struct Segment {
  Point from;
  Point to;

  friend bool operator==(const Segment&, const Segment&) = default;
};

/// What Renju forbids Black, in order of precedence.
enum class FoulKind : std::uint8_t { Overline, DoubleFour, DoubleThree };

struct Foul {
  FoulKind kind;
  /// The overline, or each four or three, from its first stone to its last.
  std::vector<Segment> lines;

  friend bool operator==(const Foul&, const Foul&) = default;
};

/// The foul that a black stone on the empty `point` would be.
std::optional<Foul> foulAt(const Board& board, Point point);

/// In reading order.
std::vector<Point> forbiddenPoints(const Board& board);

}  // namespace gomoku
