#pragma once

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"

namespace gomoku {

/// A move that the player has tried, and what came of it.
struct JudgedTry {
  Point point;
  Attempt attempt;
};

/// One lesson or puzzle. It has each of the player's moves judged, and answers for the other side.
/// Once the puzzle is solved, the board is free.
class Learn final : public Activity {
 public:
  Learn(const ActivityContext& context, PuzzleSets& sets, ListedPuzzle puzzle, bool hasErred);

  ActivityKind kind() const override { return ActivityKind::Learn; }
  Tier tier() const override { return Tier::Coach; }

  const ListedPuzzle& puzzle() const { return puzzle_; }
  bool isSolved() const { return isSolved_; }

  /// A wrong move has been tried or the solution has been shown, and the puzzle is still open.
  bool hasErred() const { return hasErred_ && !isSolved_; }

  /// Null for a puzzle that is no lesson.
  const CourseLesson* lesson() const;

  /// The last try, until the player makes another or turns to another position.
  const std::optional<JudgedTry>& lastTry() const { return lastTry_; }

  /// A try is being judged, or the solution is being looked for.
  bool isThinking() const;

  /// Goes back to the puzzle's start and shows the first stone of the solution. Once that is on
  /// show, it shows the next.
  void showSolution();
  bool showsSolution() const;

  bool showsNextMoves() const override { return isSolved_ && Activity::showsNextMoves(); }
  bool isWorthKeeping() const override { return hasOwnWork_; }
  bool canEndGame() const override { return isSolved_ && Activity::canEndGame(); }
  void submit(const Action& action) override;
  bool withdrawTry() override;
  void setComment(std::string_view text) override;

 private:
  bool refusesEnding() override;
  bool isProgramsTurn() const override;
  void onPositionChanged(GameChange change) override;
  void take(const Action& tried, const Attempt& attempt);
  void playReply(const Action& tried, Point reply);

  PuzzleSets& sets_;
  ListedPuzzle puzzle_;
  std::optional<JudgedTry> lastTry_;
  /// Empty until the player has asked for it.
  std::vector<Point> solution_;
  bool hasErred_;
  bool isSolved_ = false;
  /// The player has written a comment, or has played on after solving.
  bool hasOwnWork_ = false;
};

/// These open a Learn, unless the player keeps what would have to be closed for it.
void startPuzzle(Workspace& workspace, PuzzleSets& sets, const ListedPuzzle& puzzle);
void startNextPuzzle(Workspace& workspace, PuzzleSets& sets);

}  // namespace gomoku
