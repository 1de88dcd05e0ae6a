#pragma once

#include <cstdint>

#include "gomoku/model/rules/board.hpp"

namespace gomoku {

/// The computer's part in a game.
struct Opponent {
  static constexpr int kLevels = 5;
  static constexpr int kMostSeed = 999'999;

  Stone colour = Stone::White;
  /// From 1 to kLevels.
  int level = 2;
  /// With the level, it decides the reply to every sequence of moves.
  int seed = 0;
  /// The player chose the seed, so a restart does not draw another.
  bool keepsSeed = false;

  friend bool operator==(const Opponent&, const Opponent&) = default;
};

}  // namespace gomoku
