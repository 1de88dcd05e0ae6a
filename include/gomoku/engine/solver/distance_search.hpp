#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "gomoku/engine/search/limits.hpp"
#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {

/// Finds how many moves the attacker needs to make five against the best defence. The five counts,
/// and so does each block of a defender's four. Unlike the other solvers it also tries the
/// attacker's quiet moves near the stones, so it can show that there is no quicker win. Its cost
/// grows about fiftyfold with each move, which limits it to short wins.
class DistanceSearch {
 public:
  /// The attacker need not be the side to move. Requires an unfinished game.
  DistanceSearch(const Position& position, Stone attacker, const SearchLimits& limits);

  /// Once a limit has been reached, a win that was found is still true, but no other answer is.
  bool isStopped() const { return counter_.isStopped(); }

  /// Nothing if the attacker needs more than `mostMoves`, or cannot win at all.
  std::optional<int> movesToWin(int mostMoves);

  /// With the attacker to move: every first move of a win within so many moves.
  std::vector<Point> winningMoves(int moves);

  /// With the defender to move: every move after which there is no win within so many moves.
  std::vector<Point> escapes(int moves);

  /// The likeliest of those, if there is one.
  std::optional<Point> firstEscape(int moves);

  /// Both sides' best play, to the five or to a block that is a foul. Empty if there is no win
  /// within `mostMoves`.
  std::vector<Point> line(int mostMoves);

 private:
  /// What is known of a position with the attacker to move.
  struct Bounds {
    int failsWithin = 0;
    int winsWithin = kCells;
    Cell winningMove = kNoCell;
  };

  /// The first move of the quickest win within so many moves, or kNoCell.
  Cell winningMove(int moves);
  Cell tryAttacks(int moves);
  void addAttacks(int moves, MoveList& attacks) const;
  bool winsAfter(Cell attack, int moves);

  bool defenderLoses(int moves);
  Cell threatWithin(int moves);
  void addDefences(MoveList& defences) const;
  void addEveryDefence(MoveList& defences) const;
  bool escapesBy(Cell defence, int moves);
  Cell mostStubbornDefence(int moves);

  std::unique_ptr<SearchBoard> board_;
  Side attacker_;
  Side defender_;
  NodeCounter counter_;
  std::unordered_map<std::uint64_t, Bounds> known_;
};

}  // namespace gomoku::engine
