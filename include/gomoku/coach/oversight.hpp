#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/coach/threats.hpp"

namespace gomoku {

/// A fault that the lines on the board show, with no search.
struct Oversight {
  enum class Kind : std::uint8_t { MissedFive, LeftFour, MissedOpenFour, LeftOpenThree };

  bool isMissedWin() const { return kind == Kind::MissedFive || kind == Kind::MissedOpenFour; }

  Kind kind = Kind::MissedFive;
  /// The player's own four or open three, or the opponent's that was left alone.
  std::vector<LineThreat> threats;
};

/// The gravest one in a move on an empty point. It does not matter whether the game is lost anyway.
std::optional<Oversight> oversightIn(const Position& position, Point point);

/// The legal points that block all the opponent's fours or, if there is none, all open threes.
std::vector<Point> fullBlocksIn(const Position& position);

/// Those points or, where the opponent has neither a four nor an open three, the quiet moves that
/// stop a brief win which is threatened.
std::vector<Point> blocksOfNearestThreatIn(const Position& position);

}  // namespace gomoku
