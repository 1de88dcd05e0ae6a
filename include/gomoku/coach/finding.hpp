#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/coach/examiner.hpp"

namespace gomoku {

/// What is wrong with a move, in terms of something that a player can see on the board.
struct Finding {
  /// The first that applies is the one that is named.
  enum class Kind : std::uint8_t {
    Foul,
    MissedFive,
    LeftFour,
    MissedOpenFour,
    LeftOpenThree,
    MissedWin,
    /// It blocks an open three, but another block was needed.
    WrongBlock,
    /// It makes a four or an open three that leads to nothing.
    EmptyThreat,
    AllowedWin,
    /// The better move makes a four or an open three.
    MissedThreat,
    /// The opponent's best reply makes one.
    AllowedThreat,
    /// It leaves a line of the opponent's free to grow.
    LeftLine,
    /// The better move lengthens a line of the player's own.
    MissedLine,
    /// No line is at stake yet, and the stone stands apart from the better point.
    Apart,
  };

  /// The better move and what follows it or, where nothing saves the game, the block alone.
  std::vector<Point> answer() const { return block ? std::vector{*block} : better; }

  /// A long win is not what to ask of a player who has left a four or an open three alone.
  bool asksForWin() const {
    return missed && (missed->isBrief() || (kind != Kind::LeftFour && kind != Kind::LeftOpenThree));
  }

  Kind kind = Kind::Apart;
  /// What the reason speaks of: threats that stand or would be made, or else plain stones.
  std::vector<LineThreat> threats;
  std::vector<Point> stones;
  std::vector<Segment> outlines;

  /// The better move and what follows it. Empty where nothing saves the game.
  std::vector<Point> better;
  /// Only where nothing saves the game: a point that would have stopped the nearest threat.
  std::optional<Point> block;
  /// The opponent's best play after the move.
  std::vector<Point> expected;
  /// The opponent's win that it allows, and the own one that it lets go, where they are proved.
  std::optional<WinningLine> punishment;
  std::optional<WinningLine> missed;
};

/// `later` is for the position after the move. `better` may be missing only for a plain oversight,
/// a foul, or a move that allows a proved win.
Finding findingFor(const Position& before, Point played, const Assessment& later,
                   const std::optional<Assessment>& better);

}  // namespace gomoku
