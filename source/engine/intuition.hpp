#pragma once

#include "gomoku/engine/network/policy.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::engine {

/// The failings of a player who does not look ahead.
struct Habits {
  /// The chance of seeing the rival's open three on a row or column. A diagonal is seen less often.
  int percentOfThreesSeen;
  /// How much the rival's lines count beside its own.
  int percentOfDefence;
  /// Whether it sees that one stone can serve two lines.
  bool seesForks;
  /// Each rating is off by up to this much.
  int haze;
};

/// It never overlooks a five or a four. kNoCell if there is no legal point.
Cell moveByEye(const Field& field, const Policy& policy, const Habits& habits, Random& random);

}  // namespace gomoku::engine
