#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/model/rules/rule.hpp"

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

}  // namespace gomoku
