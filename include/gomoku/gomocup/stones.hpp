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

  /// A pass counts as a turn of its side, and so tells the colours where the stones do not.
  void addPass(bool own) { passLead_ += own ? 1 : -1; }

  bool empty() const { return stones_.empty(); }
  std::vector<Point> points() const;

  /// With the engine to move, as Black unless it has had fewer turns.
  Position position(Variant variant) const;

 private:
  struct Owned {
    Point point;
    bool own;
  };

  std::vector<Owned> stones_;
  /// How many more times the engine has passed than its opponent.
  int passLead_ = 0;
};

}  // namespace gomoku::gomocup
