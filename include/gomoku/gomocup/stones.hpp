#pragma once

#include <vector>

#include "gomoku/model/rules/position.hpp"

namespace gomoku::gomocup {

/// The board as the protocol tells it: whose each stone is, but not its colour.
class Stones {
 public:
  /// These two throw BadRequest.
  void add(Point point, bool own);
  void remove(Point point);

  bool empty() const { return stones_.empty(); }
  std::vector<Point> points() const;

  /// With the engine to move, as Black unless it has fewer stones.
  Position position(Variant variant) const;

 private:
  struct Owned {
    Point point;
    bool own;
  };

  std::vector<Owned> stones_;
};

}  // namespace gomoku::gomocup
