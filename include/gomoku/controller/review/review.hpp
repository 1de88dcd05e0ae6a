#pragma once

#include <cstddef>
#include <optional>
#include <set>

#include "gomoku/coach/game_review.hpp"
#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/review/question.hpp"

namespace gomoku {

/// The coach's review of a copy of a game: what it has found so far, and the moment on show.
class Review final : public Activity {
 public:
  Review(const ActivityContext& context, Activity& reviewed);

  ActivityKind kind() const override { return ActivityKind::Review; }
  Tier tier() const override { return Tier::Coach; }

  /// Nothing if the reviewed line has been deleted.
  const std::optional<GameReview>& findings() const { return findings_; }
  bool isRunning() const { return isRunning_; }

  /// Begins or resumes the review of the line on show. Once that is done it goes to the turning
  /// point, unless it was the computer that lost.
  void findTurningPoint();
  void stop() { isRunning_ = false; }

  /// No moment has been chosen since the review was asked for, by the coach or by the player.
  bool showsWholeGame() const { return showsWholeGame_; }

  /// The colour that the computer played in the reviewed line, if it played.
  Stone computersColour() const { return computersColour_; }

  /// The people's faulty moves that have been found so far, as indexes among the findings.
  std::vector<std::size_t> markedMoves() const;

  /// The one that follows the moment on show. After the last comes the first.
  std::optional<std::size_t> nextMarkedMove() const;

  /// A marked move is shown from the position before it, and any other as it was played.
  void showMove(std::size_t index);

  /// The reviewed move that the position on show stands for.
  std::optional<std::size_t> shownMove() const;

  /// False once the player has tried other moves than those of the reviewed game.
  bool isOnReviewedLine() const;

  /// There is one while the position before a marked move is on show.
  const std::optional<Question>& question() const { return question_; }
  bool isJudging() const { return context().analyst.awaited() == EngineRequests::Kind::Attempt; }

  /// One of the marked moves has been stored, to come back as a puzzle.
  bool hasStoredMistakes() const { return !storedMistakes_.empty(); }

  /// While a question is open, a stone is a try and a hint is the reason against the move.
  void submit(const Action& action) override;
  void askForHint() override;
  bool hasQuestion() const override { return question_ && question_->puzzle; }
  void showSolution() override;
  bool withdrawTry() override;

  /// The game's next move would give a question's answer away, or hide the marks.
  bool showsNextMoves() const override { return !question_ && Activity::showsNextMoves(); }

  const LiveAnalysis* analysis() const override { return &analysis_; }
  void setAnalysing(bool isOn) override { analysis_.setOn(isOn); }
  void setComment(std::string_view text) override;
  void proceed() override;
  void suspend() override { analysis_.suspend(); }

 private:
  void onPositionChanged(GameChange change) override;
  void askForNextStep();
  void take(GameReview findings);
  void storeMistakes();
  void showTurningPointIfKnown();
  bool isMarked(std::size_t index) const;
  void turnTo(Question::Topic topic);

  /// The seats as the reviewed game began.
  Seats players_;
  LiveAnalysis analysis_;
  std::optional<GameReview> findings_;
  /// The last node of the reviewed line.
  NodeId end_ = GameTree::kRoot;
  Stone computersColour_ = Stone::None;
  bool isRunning_ = false;
  /// The player has not turned to another position since asking for the turning point.
  bool awaitsTurningPoint_ = false;
  bool showsWholeGame_ = false;
  std::optional<Question> question_;
  std::set<std::size_t> storedMistakes_;
};

/// Reviews the line on show, in the Review that is on show or else in a new one. False if there is
/// no move to review, or the player keeps what is open.
bool reviewLineOnShow(Workspace& workspace);

}  // namespace gomoku
