#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/model/rules/position.hpp"

namespace gomoku {

enum class ThreatKind : std::uint8_t { OpenThree, Four, OpenFour, Five };

/// Stones of one colour on one line that call for an answer.
struct LineThreat {
  ThreatKind kind = ThreatKind::OpenThree;
  /// In their order along the line.
  std::vector<Point> stones;

  friend bool operator==(const LineThreat&, const LineThreat&) = default;
};

/// Those that the stone at `point` is part of, the gravest first.
std::vector<LineThreat> threatsThrough(const Board& board, Rule rule, Point point);

/// All of one colour, the gravest first.
std::vector<LineThreat> threatsOf(const Board& board, Rule rule, Stone colour);

/// What the side to move should see before it answers the opponent's threats.
struct Warning {
  /// Its own four, or its own open three, if that wins before the opponent's threats do.
  std::optional<LineThreat> ownWin;
  std::vector<LineThreat> threats;
};

/// Empty if the opponent has no four and no open three.
Warning warningFor(const Position& position);

}  // namespace gomoku
