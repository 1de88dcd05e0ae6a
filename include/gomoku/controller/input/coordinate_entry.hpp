#pragma once

#include <optional>

#include "gomoku/model/rules/point.hpp"

namespace gomoku {

/// Assembles a point from typed characters. It needs no Enter and no pause: "h1" names H1 at once,
/// and a further "2" makes that H12.
class CoordinateEntry {
 public:
  /// The point named so far, which may be off the board; nothing until a row has been typed.
  std::optional<Point> type(char character, Point cursor);

  /// Where the cursor was when the letter was typed.
  Point origin() const { return origin_; }

  /// One more digit may still name a row.
  bool wantsDigit() const { return column_ && number_ <= 2; }

  void reset() { column_.reset(); }

 private:
  std::optional<int> column_;
  int number_ = 0;
  Point origin_;
};

}  // namespace gomoku
