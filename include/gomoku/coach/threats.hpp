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

/// Those that the side to move would make on an empty point, the gravest first.
std::vector<LineThreat> threatsMadeBy(const Position& position, Point point);

/// Or a five.
bool makesFour(const Position& position, Point point);

/// The stones of `colour` in the fullest stretch of five points through `point` that the other
/// colour has not blocked. They are in their order along the line, and `point` is not among them.
std::vector<Point> unblockedLineAt(const Board& board, Point point, Stone colour);

/// For each threat, the stretch from its first stone to its last.
std::vector<Segment> outlinesOf(const std::vector<LineThreat>& threats);

/// The same without `point`, for a hint that must not give that point away.
std::vector<Segment> outlinesBefore(Point point, std::vector<LineThreat> threats);

/// What the side to move should see before it answers the opponent's threats.
struct Warning {
  /// Its own four, or its own open three, if that wins before the opponent's threats do.
  std::optional<LineThreat> ownWin;
  std::vector<LineThreat> threats;
};

/// Empty if the opponent has no four and no open three.
Warning warningFor(const Position& position);

}  // namespace gomoku
