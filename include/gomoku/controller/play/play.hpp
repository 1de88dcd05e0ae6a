#pragma once

#include "gomoku/controller/activity/activity.hpp"
#include "gomoku/controller/play/computer_opponent.hpp"
#include "gomoku/controller/play/game_clock.hpp"
#include "gomoku/controller/play/scores.hpp"
#include "gomoku/records/markup.hpp"

namespace gomoku {

/// All that it takes to bring a game back.
struct SavedGame {
  Document document;
  MatchState match;
};

/// One game that is being played: its seats, clocks and score. Only moves, take-backs, comments,
/// the order of variations and the players' names can change in it.
class Play : public Activity {
 public:
  Play(const ActivityContext& context, Scores& scores, SavedGame game,
       std::weak_ptr<Activity> original = {});

  ActivityKind kind() const override { return ActivityKind::Play; }
  Tier tier() const override { return Tier::Game; }
  const MatchState& match() const override { return match_; }

  /// It is the empty classic game that a fresh start shows.
  bool isFirstScreen() const;

  /// No person has put anything into the game.
  bool isUnplayed() const;
  bool isWorthKeeping() const override { return !isUnplayed(); }

  /// The computer has the turn and means to use it.
  bool isComputerDue() const;

  /// The game has clocks, has begun, and is not over.
  bool isTimed() const;
  bool isPaused() const { return clock_.isPaused() && !position().isOver(); }
  void togglePause();

  /// The players, the score and the clocks, as they are read out.
  notice::MatchReport report() const {
    return {.match = match_, .isSwapped = timeline().opening().isSwapped()};
  }

  /// What the ending on show has counted for against the computer, if anything.
  std::optional<LevelOutcome> levelOutcome() const;

  /// The next level, if the ending on show is a win that has earned it.
  std::optional<engine::Level> earnedLevel() const;

  /// Takes the names, the event and the date. The score and the pair's history follow the names.
  void correctHeader(const GameHeader& header);

  Warning warning() const override;
  void countAsHelp() override;
  void submit(const Action& action) override;
  void offerDraw() override;
  bool canHint() const override { return Activity::canHint() && !isComputerDue(); }
  void askForHint() override;
  void setComment(std::string_view text) override;
  bool canUndo() const override;
  void stopSearching() override;
  void proceed() override;
  void suspend() override;
  void onShown() override;

 private:
  void onPositionChanged(GameChange change) override;
  void onTakenBack() override;
  void onEditReverted() override { followNames(); }

  bool endsOnTime();
  void playInGame(const Action& action);
  void followNames();
  int depthOfFirstOwnTurn() const;

  Scores& scores_;
  MatchState match_;
  GameClock clock_;
  ComputerOpponent computer_;
  std::optional<LevelOutcome> levelOutcome_;
  NodeId countedEnding_ = GameTree::kNone;
  /// The revision whose main line the score was last compared with.
  Revision scoredRevision_ = kNoRevision;
};

}  // namespace gomoku
