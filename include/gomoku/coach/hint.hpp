#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/coach/forced_win.hpp"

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

/// How much of a hint has been given away.
enum class HintStage : std::uint8_t { Kind, Point, Line };

/// A proof, with the position that it is for.
struct KnownWin {
  Position position;
  engine::Proof proof;
};

/// A good point for the side to move, and why.
struct Hint {
  enum class Outlook : std::uint8_t { Open, ProbablyLost, Lost };

  Point point;
  HintReason reason = HintReason::Builds;
  /// The opponent's that it answers, or else those that it makes.
  std::vector<LineThreat> threats;
  /// What is expected to follow, from this point on.
  std::vector<Point> line;
  /// For WinsByForce.
  std::optional<WinningLine> win;
  std::optional<KnownWin> proved;
  /// Only Lost is proved.
  Outlook outlook = Outlook::Open;
};

/// Nothing if the game is over. While play follows `known`, the count of moves can only fall.
std::optional<Hint> findHint(engine::Engine& searcher, const Position& position,
                             const std::optional<KnownWin>& known = {},
                             const engine::StopFlag* stop = nullptr);

}  // namespace gomoku
