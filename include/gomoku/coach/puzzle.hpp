#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/coach/forced_win.hpp"
#include "gomoku/model/game/game_tree.hpp"

namespace gomoku {

/// A position in which the side to move has to win, or to stop a forced win.
struct Puzzle {
  enum class Goal : std::uint8_t { Win, Defend, Unstated };

  Position position;
  Goal goal = Goal::Win;
  /// The moves of the win, or of the threat to be stopped; 0 if unknown.
  int moves = 0;
  /// A record's own solution and its comment. It is accepted unless the engine refutes it.
  std::vector<Point> answer;
  std::string comment;
};

/// "renju 15 win 3 b h8i9 g7": rule, size, goal, moves, turn, and each side's stones or "-".
std::string puzzleLine(const Puzzle& puzzle);
std::optional<Puzzle> parsePuzzle(std::string_view line);

/// The first set-up position with the main line as its answer, or else the last position. Nothing
/// if that is empty or finished.
std::optional<Puzzle> puzzleIn(const GameTree& game);

/// A record that starts from the puzzle.
GameTree treeOf(const Puzzle& puzzle);

struct Attempt {
  enum class Result : std::uint8_t {
    Solved,
    GoesOn,
    Wrong,
    /// The position is so good that the win is still there, but the move did nothing for it.
    Wasted,
  };

  Result result = Result::Wrong;
  /// The opponent's reply and, after a wrong move, what follows it.
  std::vector<Point> line;
  /// The line is a proved win for the opponent.
  bool loses = false;
};

/// Judges a legal move in `position`, which is the puzzle's or has followed from it.
Attempt judgeAttempt(engine::Engine& engine, const Puzzle& puzzle, const Position& position,
                     Point point, const engine::StopFlag* stop = nullptr);

/// The record's own, or the engine's: a whole win, or the one move that defends.
std::vector<Point> answerTo(engine::Engine& engine, const Puzzle& puzzle,
                            const engine::StopFlag* stop = nullptr);

/// Mined from the engine's own games; the shortest first.
std::vector<Puzzle> builtInPuzzles(Rule rule);

/// Its texts are translatable English.
struct CourseLesson {
  const char* title;
  const char* text;
  std::string_view puzzle;
};

const std::vector<CourseLesson>& course();

}  // namespace gomoku
