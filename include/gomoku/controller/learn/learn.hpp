#pragma once

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"

namespace gomoku {

/// One lesson or puzzle. It has each of the player's moves judged, and answers for the other side.
/// Once the puzzle is solved, the board is free.
class Learn final : public Activity {
 public:
  Learn(const ActivityContext& context, PuzzleSets& sets, ListedPuzzle puzzle, bool hasErred);

  ActivityKind kind() const override { return ActivityKind::Learn; }
  Tier tier() const override { return Tier::Coach; }

  const ListedPuzzle& puzzle() const { return puzzle_; }
  bool isSolved() const { return isSolved_; }

  /// A wrong move has been tried, and the puzzle is still open.
  bool hasErred() const { return hasErred_ && !isSolved_; }

  /// The lesson's text, or the puzzle's goal.
  notice::PuzzleStarted task() const;

  bool showsNextMoves() const override { return isSolved_ && Activity::showsNextMoves(); }
  bool isWorthKeeping() const override { return hasOwnWork_; }
  bool canEndGame() const override { return isSolved_ && Activity::canEndGame(); }
  void submit(const Action& action) override;
  void setComment(std::string_view text) override;

 private:
  bool refusesEnding() override;
  bool isProgramsTurn() const override;
  void onPositionChanged(GameChange change) override;
  void take(const Action& tried, const Attempt& attempt);
  void playReply(const Action& tried, Point reply);

  PuzzleSets& sets_;
  ListedPuzzle puzzle_;
  bool hasErred_;
  bool isSolved_ = false;
  /// The player has written a comment, or has played on after solving.
  bool hasOwnWork_ = false;
};

/// These open a Learn, or say why not.
void startPuzzle(Workspace& workspace, PuzzleSets& sets, const ListedPuzzle& puzzle);
void startNextPuzzle(Workspace& workspace, PuzzleSets& sets);

}  // namespace gomoku
