#pragma once

#include <optional>

#include "gomoku/model/rules/position.hpp"

namespace gomoku {

struct Result {
  /// The moves alone give it, so it changes when the main line does.
  bool isOnBoard() const { return reason <= EndReason::Passes; }

  /// None for a draw.
  Stone winner = Stone::None;
  EndReason reason = EndReason::Unstated;

  friend bool operator==(const Result&, const Result&) = default;
};

/// Nothing while the game goes on.
std::optional<Result> resultOf(const Position& position);

}  // namespace gomoku
