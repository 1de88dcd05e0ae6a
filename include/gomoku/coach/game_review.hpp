#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/coach/finding.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// Losing is the verdict on the turning point, and on no other move.
enum class Verdict : std::uint8_t { Ok, Mistake, MissedWin, Losing };

/// One stone of a game, and what the coach makes of it.
struct MoveReview {
  Stone side() const { return before.toMove(); }
  int number() const { return before.moveCount() + 1; }

  /// The chance of its own side after it. Requires that it has been reviewed.
  double ownChance() const { return side() == Stone::Black ? *blackChance : 1 - *blackChance; }

  /// The step before it, and its own.
  NodeId parent = GameTree::kRoot;
  NodeId node = GameTree::kRoot;
  Position before;
  Point point;
  /// An opening rule had a say in it, so it is never blamed.
  bool isPlacedByRule = false;

  /// After the move; nothing until it has been reviewed.
  std::optional<double> blackChance;
  /// How much lower its side's chance is after it than before it.
  double cost = 0;
  Verdict verdict = Verdict::Ok;
  /// Every move has one whose verdict is not Ok.
  std::optional<Finding> finding;
  /// It allowed a proved win, and the opponent's next move let that go.
  bool wentUnpunished = false;
};

/// The question that a marked move poses. Nothing if it has no answer.
std::optional<Puzzle> puzzleFrom(const MoveReview& move);

/// Reviews a line from its end backwards, one move at a time, so that each position profits from
/// what follows it.
class GameReview {
 public:
  /// Of the whole line that the timeline follows.
  explicit GameReview(const Timeline& timeline);

  const std::vector<MoveReview>& moves() const { return moves_; }
  std::size_t movesLeft() const { return left_; }

  /// The verdict on the move will not be withdrawn by what is found out about the one before it.
  bool isSettled(std::size_t index) const { return left_ == 0 || index > left_; }

  /// Where the record gives no result, it is the side that has a lost position at the end.
  Stone loser() const { return loser_; }

  /// The loser's costliest move, if that cost much. It is known once no move is left.
  std::optional<std::size_t> turningPoint() const { return turningPoint_; }

  /// The loser ended in a bad position, though none of the loser's moves cost much.
  bool hasSlippedAway() const;

  /// The loser never had chances enough for a move to cost much. Requires that no move is left.
  bool wasLoserAlwaysBehind() const;

  /// The faults that make puzzles, and then the win that ended the game.
  std::vector<Puzzle> problems() const;

  /// Reviews one more move. A move that seems faulty takes several times the usual effort.
  void step(const Examiner& examiner);

 private:
  Assessment review(MoveReview& move, const Examiner& examiner);
  Assessment reviewWinningMove(MoveReview& move, const Assessment& played,
                               const Examiner& examiner);
  bool leadsToNextMove() const;
  void withdrawAdviceOnNextMove();
  void noteChanceAfter(MoveReview& move) const;
  double losersChanceAfter(const MoveReview& move) const;
  void chooseTurningPoint();
  void markLastOverlookedFork();

  std::vector<MoveReview> moves_;
  std::size_t left_ = 0;
  Stone loser_ = Stone::None;
  bool hasResult_ = false;
  /// Of the position after the next move to be reviewed.
  Assessment later_;
  std::optional<std::size_t> turningPoint_;
  /// The earliest proved win that its side then never let go.
  std::optional<Puzzle> finish_;
  bool isWithinFinish_ = true;
};

/// The words for an annotated record, in UTF-8.
struct ReviewComments {
  std::function<std::string(const MoveReview&)> onMove;
  std::function<std::string(const GameReview&)> onGameThatSlippedAway;
};

/// The tree with a comment and a mark on each faulty move, and the better lines as variations.
GameTree annotated(GameTree tree, const GameReview& review, const ReviewComments& comments);

}  // namespace gomoku
