#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

enum class Verdict : std::uint8_t { Ok, Mistake, MissedWin, Losing };

/// One stone of a game, and what the coach makes of it.
struct MoveReview {
  Stone side() const { return before.toMove(); }
  int number() const { return before.moveCount() + 1; }

  /// The step before it, and its own.
  NodeId parent = GameTree::kRoot;
  NodeId node = GameTree::kRoot;
  Position before;
  Point point;
  /// After the move; nothing until it has been reviewed.
  std::optional<double> blackChance;
  Verdict verdict = Verdict::Ok;
  /// Empty for a move that is fine. A missed win's line is in `missed` too.
  std::vector<Point> better;
  /// The opponent's best play after a faulty move.
  std::vector<Point> expected;
  /// The opponent's win that it allows, and the own one that it lets go, where they are proved.
  std::optional<WinningLine> punishment;
  std::optional<WinningLine> missed;
};

/// For a move that let a proved win go, allowed one, or lost the game.
std::optional<Puzzle> puzzleFrom(const MoveReview& move);

/// The share of the points that people go on to get from such a score.
double chanceOf(engine::Score score);

/// Reviews a line from its end backwards, one move at a time, so that each position profits from
/// what follows it and the turning point comes early.
class GameReview {
 public:
  /// Of the whole line that the timeline follows.
  explicit GameReview(const Timeline& timeline);

  const std::vector<MoveReview>& moves() const { return moves_; }
  std::size_t movesLeft() const { return left_; }

  /// The loser's last move from a position that could still be held.
  std::optional<std::size_t> turningPoint() const { return turningPoint_; }

  /// The faults that make puzzles, and then the win that followed the turning point.
  std::vector<Puzzle> problems() const;

  /// Spends about `time` on one position, and a few times that on a move that loses.
  void step(engine::Engine& engine, std::chrono::milliseconds time,
            const engine::StopFlag* stop = nullptr);

  /// For the side to move.
  struct Assessment {
    engine::Score score = 0;
    std::vector<Point> line;
    std::optional<WinningLine> win;
  };

 private:
  void judge(MoveReview& move, const Assessment& own);

  std::vector<MoveReview> moves_;
  std::size_t left_ = 0;
  Stone loser_ = Stone::None;
  bool hasResult_ = false;
  /// Of the position after the next move to be reviewed.
  Assessment later_;
  std::optional<std::size_t> turningPoint_;
  std::optional<Puzzle> finish_;
};

/// The tree with a comment and a mark on each faulty move, and the better lines as variations.
GameTree annotated(GameTree tree, const GameReview& review,
                   const std::function<std::string(const MoveReview&)>& commentOn);

}  // namespace gomoku
