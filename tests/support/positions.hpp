#pragma once

#include <algorithm>
#include <functional>
#include <random>

#include "support/games.hpp"

namespace gomoku::test {

inline Position positionAfter(const std::vector<Point>& moves, Variant variant = {}) {
  Position position(variant);
  for (const Point move : moves) {
    BOOST_REQUIRE_MESSAGE(!position.refusalAt(move), "refused " << move);
    position.play(move);
  }
  return position;
}

inline Position positionAfter(const std::string& moves, Variant variant = {}) {
  return positionAfter(points(moves), variant);
}

using Player = std::function<std::optional<Point>(const Position&)>;

/// Fails the test if a player gives no move or an illegal one.
inline Position playedOut(Position position, const Player& black, const Player& white) {
  while (!position.isOver()) {
    const Point move = (position.toMove() == Stone::Black ? black : white)(position).value();
    if (position.refusalAt(move)) {
      BOOST_FAIL("refused " << move);
    }
    position.play(move);
  }
  return position;
}

}  // namespace gomoku::test
