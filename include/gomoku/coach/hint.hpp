#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/engine/engine.hpp"

namespace gomoku {

enum class HintReason : std::uint8_t {
  MakesFive,
  BlocksFour,
  WinsByForce,
  BlocksOpenThree,
  MakesFour,
  MakesOpenThree,
  StopsFork,
  Builds,
  Hinders,
  TakesCentre,
};

/// A good point for the side to move, and why.
struct Hint {
  Point point;
  HintReason reason = HintReason::Builds;
  /// For WinsByForce: the winner's own moves at most, this one and the five included.
  int movesToWin = 0;
  /// The rival wins by force whatever is played.
  bool isLost = false;
};

/// Nothing if the game is over.
std::optional<Hint> findHint(engine::Engine& searcher, const Position& position,
                             const engine::StopFlag* stop = nullptr);

}  // namespace gomoku
