#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/coach/course.hpp"

namespace gomoku::tuning {

/// What a puzzle teaches.
enum class Idea : std::uint8_t {
  Five,
  /// Make five, though the opponent has a four.
  FiveFirst,
  BlockFour,
  OpenFour,
  /// Make an open four, though the opponent has an open three.
  OpenFourFirst,
  BlockThree,
  /// One of the blocks of an open three loses.
  BlockAtRightEnd,
  DoubleFour,
  FourThree,
  DoubleThree,
  StopFork,
  StopChain,
  ChainOfFours,
  /// The opponent has an open three, so only fours will do.
  ChainUnderThreat,
  ChainWithThrees,
  /// White wins because a point is forbidden to Black.
  FoulTrap,
  /// The move with which Black would win in freestyle is forbidden.
  AvoidFoul,
};

/// All that is known of a position as a puzzle.
struct Reading {
  /// It has one right idea, and every other move can be refuted briefly.
  bool isFair() const;

  Chapter chapter() const;
  int grade() const;

  /// It has the exact length of the win, or of the threat.
  Puzzle puzzle;
  Idea idea = Idea::Five;
  /// The first moves of that win or threat.
  std::vector<Point> winningMoves;
  /// For a defence: the moves that leave the opponent no brief win. One of them may still leave a
  /// bad position, or only put the question off by a threat of its own.
  std::vector<Point> defences;
  bool hasWeakDefence = false;
  bool hasCounterThreat = false;
};

/// `threat` is the opponent's brief win after a pass.
Idea ideaOfDefence(const Position& position, const WinningLine& threat);

/// Thrown where a search is too long to settle what a position is.
struct TooDeep {};

/// Nothing if the side to move has no such task, or needs more than `mostMoves` to win. A Renju
/// position in which no foul matters becomes a freestyle one.
std::optional<Reading> readPuzzle(engine::Engine& engine, const Position& position,
                                  Puzzle::Goal goal, int mostMoves = 9);

}  // namespace gomoku::tuning
