#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/model/rules/point.hpp"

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

}  // namespace gomoku
