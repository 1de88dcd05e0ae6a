#pragma once

#include <cstdint>
#include <variant>

#include "gomoku/model/position.hpp"

/// What the controller has to tell the player. The view finds the words.
namespace gomoku::notice {

struct Refused {
  Refusal reason;
  Point point;
};

struct Forbidden {
  Foul foul;
  Point point;
};

/// What stands on the lines through a point.
struct Lines {
  Board board;
  Point point;
};

/// News that needs no detail.
enum class Plain : std::uint8_t {
  NewBest,
  BestNotSaved,
  BestReset,
  BestNotReset,
  PreferencesNotSaved,
  NoMoveYet,
};

}  // namespace gomoku::notice

namespace gomoku {

using Notice = std::variant<notice::Refused, notice::Forbidden, notice::Lines, notice::Plain>;

}  // namespace gomoku
