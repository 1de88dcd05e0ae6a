#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/controller/coach/coach_parts.hpp"

namespace gomoku {

enum class PuzzleSet : std::uint8_t { Lessons, Freestyle, Renju, Mistakes, Record };

/// Puts lessons and puzzles on the board, answers the player's tries, and keeps the progress.
class Trainer {
 public:
  Trainer(CoachParts parts, GameStarter& starter) : parts_(std::move(parts)), starter_(starter) {}

  /// Nothing is loaded before the first choice.
  std::optional<PuzzleSet> set() const { return set_; }
  void choose(PuzzleSet set);
  const std::vector<Puzzle>& puzzles() const { return puzzles_; }
  const std::vector<bool>& solved() const { return solved_; }

  /// The puzzle on the board.
  std::optional<std::size_t> current() const;
  bool isSolving() const { return current() && !isDone_; }

  void begin(std::size_t index);

  /// The next that is unsolved, going on from the lessons to the puzzles.
  void beginNext();

  /// Stands in for placing a stone while a puzzle is being solved.
  void attempt(Point point);

  /// Has up to 24 problems answered and printed: `own` if there are any, or else the chosen set's
  /// from the puzzle on the board on, or else the open record's.
  void printSheet(std::vector<Puzzle> own);

  void resetProgress();
  void update(bool resting);

 private:
  std::vector<Puzzle> puzzlesOfRecord() const;
  void take(Point point, const Attempt& attempt);

  CoachParts parts_;
  GameStarter& starter_;
  std::optional<PuzzleSet> set_;
  std::vector<Puzzle> puzzles_;
  std::vector<Puzzle> ofRecord_;
  std::vector<bool> solved_;
  std::optional<std::size_t> index_;
  int gameNumber_ = 0;
  NodeId triedAt_ = GameTree::kRoot;
  bool hasErred_ = false;
  bool isDone_ = false;
};

}  // namespace gomoku
