#pragma once

#include <cstdint>

#include "gomoku/model/rules/board.hpp"

namespace gomoku {

enum class ActionKind : std::uint8_t {
  Place,
  Pass,
  /// It answers a pass, and draws. Records that play on after two passes hold plain ones.
  SecondPass,
  Keep,
  Swap,
  /// Swap2's third choice.
  AddTwo,
  /// Taraguchi-10's third choice.
  OfferTen,
  /// Names the number of fifth moves to be offered.
  Declare,
  Offer,
  Resign,
  LoseOnTime,
  AgreeDraw,
};

/// One thing that a player does.
struct Action {
  bool isPass() const { return kind == ActionKind::Pass || kind == ActionKind::SecondPass; }
  bool isMove() const { return kind == ActionKind::Place || isPass(); }
  bool hasPoint() const { return kind == ActionKind::Place || kind == ActionKind::Offer; }

  /// It may come at any step of an opening.
  bool isEnding() const { return kind >= ActionKind::Resign; }

  bool isChoiceOfColour() const { return kind == ActionKind::Keep || kind == ActionKind::Swap; }

  /// The colour that the player holds afterwards.
  Stone colourTaken() const { return kind == ActionKind::Swap ? opponentOf(colour) : colour; }

  ActionKind kind = ActionKind::Place;
  /// The colour of a stone that is placed, and otherwise the one that the player held.
  Stone colour = Stone::None;
  Point point;
  int number = 0;

  friend bool operator==(const Action&, const Action&) = default;
};

}  // namespace gomoku
