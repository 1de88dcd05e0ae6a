#include "gomoku/controller/review/review.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "gomoku/controller/settings/training_progress.hpp"

namespace gomoku {

Review::Review(const ActivityContext& context, Activity& reviewed)
    : Activity(context, reviewed.document().copy(), reviewed.weak_from_this()),
      players_(reviewed.match().seats),
      analysis_(context) {}

void Review::findTurningPoint() {
  if (!findings_ || end_ != timeline().place().end) {
    context().analyst.cancel(EngineRequests::Kind::Review);
    findings_.emplace(timeline());
    storedMistakes_.clear();
    end_ = timeline().place().end;
    const Seats seatsAtEnd =
        players_.swappedIf(timeline().openingAt(timeline().length()).isSwapped());
    computersColour_ = seatsAtEnd.second.computer ? seatsAtEnd.secondColour() : Stone::None;
  }
  countAsHelp();
  // The card will speak of the whole game, so the board must not ask about one move.
  context().analyst.cancel(EngineRequests::Kind::Attempt);
  question_.reset();
  demonstrate({}, 0);
  isRunning_ = findings_->movesLeft() > 0;
  awaitsTurningPoint_ = true;
  showsWholeGame_ = true;
  notices().clear();
  showTurningPointIfKnown();
}

void Review::showTurningPointIfKnown() {
  if (!awaitsTurningPoint_ || isRunning_) {
    return;
  }
  awaitsTurningPoint_ = false;
  if (const auto index = findings_->turningPoint(); index && isMarked(*index)) {
    showMove(*index);
  }
}

void Review::showMove(std::size_t index) {
  const MoveReview& move = findings_->moves().at(index);
  document().show({.shown = isMarked(index) ? move.parent : move.node, .end = end_});
  document().setCursor(move.point);
  if (isMarked(index)) {
    question_.emplace(index, move);
    turnTo(question_->topic);
  }
  awaitsTurningPoint_ = false;
  showsWholeGame_ = false;
  notices().clear();
}

bool Review::isMarked(std::size_t index) const {
  const MoveReview& move = findings_->moves()[index];
  return move.verdict != Verdict::Ok && move.side() != computersColour_ &&
         findings_->isSettled(index);
}

std::vector<std::size_t> Review::markedMoves() const {
  std::vector<std::size_t> marked;
  for (std::size_t index = 0; findings_ && index < findings_->moves().size(); ++index) {
    if (isMarked(index)) {
      marked.push_back(index);
    }
  }
  return marked;
}

/// Draws the topic, with none of its line on show yet.
void Review::turnTo(Question::Topic topic) {
  context().analyst.cancel(EngineRequests::Kind::Attempt);
  question_->topic = topic;
  showsWholeGame_ = false;
  awaitsTurningPoint_ = false;
  demonstrate(question_->drawing(findings_->moves()[question_->index]), 0);
}

void Review::askForHint() {
  if (!question_) {
    Activity::askForHint();
  } else if (question_->topic == Question::Topic::Reason) {
    stepDemonstration(1);
  } else {
    notices().clear();
    turnTo(Question::Topic::Reason);
  }
}

void Review::showSolution() {
  if (!hasQuestion()) {
    Activity::showSolution();
    return;
  }
  question_->isAnswered = true;
  document().setCursor(question_->puzzle->answer.at(0));
  if (question_->topic != Question::Topic::Answer) {
    turnTo(Question::Topic::Answer);
  }
  stepDemonstration(1);
}

void Review::submit(const Action& action) {
  if (!question_ || !question_->isOpen() || action.kind != ActionKind::Place) {
    Activity::submit(action);
    return;
  }
  if (refuses(action)) {
    return;
  }
  notices().clear();
  turnTo(Question::Topic::Task);
  const Point point = action.point;
  const auto think = [puzzle = *question_->puzzle, point](const EnginePort::Worker& worker) {
    return judgeAttempt(worker.engine, puzzle, puzzle.position, point, worker.stop);
  };
  const auto take = [this, point](const Attempt& attempt) {
    question_->lastTry = {.point = point, .attempt = attempt};
    question_->isAnswered = attempt.isRight();
    question_->topic = Question::Topic::Try;
    demonstrate(question_->drawing(findings_->moves()[question_->index]), JudgedTry::kShownAtFirst);
  };
  context().analyst.ask<Attempt>(EngineRequests::Kind::Attempt, think, take);
}

bool Review::withdrawTry() {
  if (!hasQuestion() || question_->topic == Question::Topic::Task) {
    return false;
  }
  question_->isAnswered = false;
  turnTo(Question::Topic::Task);
  notices().post(notice::Plain::TryWithdrawn);
  return true;
}

std::optional<std::size_t> Review::nextMarkedMove() const {
  std::vector<std::size_t> marked = markedMoves();
  if (question_) {
    std::erase(marked, question_->index);
  }
  if (marked.empty()) {
    return std::nullopt;
  }
  const auto shown = shownMove();
  const auto next = shown ? std::ranges::lower_bound(marked, *shown) : marked.begin();
  return next != marked.end() ? *next : marked.front();
}

std::optional<std::size_t> Review::shownMove() const {
  if (question_) {
    return question_->index;
  }
  if (!findings_) {
    return std::nullopt;
  }
  const std::vector<MoveReview>& moves = findings_->moves();
  const auto found = std::ranges::find(moves, timeline().node(), &MoveReview::node);
  if (found == moves.end()) {
    return std::nullopt;
  }
  return found - moves.begin();
}

bool Review::isOnReviewedLine() const {
  if (!findings_) {
    return false;
  }
  NodeId node = end_;
  while (node != timeline().node() && node != GameTree::kRoot) {
    node = timeline().tree().parent(node);
  }
  return node == timeline().node();
}

void Review::setComment(std::string_view text) {
  // Going to the turning point would take the rest of the sentence to another position.
  awaitsTurningPoint_ = false;
  Activity::setComment(text);
}

void Review::onPositionChanged(GameChange change) {
  awaitsTurningPoint_ = false;
  showsWholeGame_ = false;
  question_.reset();
  context().analyst.cancel(EngineRequests::Kind::Attempt);
  if (change == GameChange::Edited && !timeline().tree().isAttached(end_)) {
    findings_.reset();
    isRunning_ = false;
  }
}

void Review::proceed() {
  using Kind = EngineRequests::Kind;
  const Kind awaited = context().analyst.awaited();
  if (!isRunning_) {
    context().analyst.cancel(Kind::Review);
  } else if (awaited == Kind::None || awaited == Kind::Analysis) {
    askForNextStep();
  }
  analysis_.follow(position());
}

void Review::askForNextStep() {
  const auto think = [findings = *findings_](const EnginePort::Worker& worker) {
    GameReview next = findings;
    next.step(Examiner(worker.engine, worker.reviewNodes, worker.stop));
    return next;
  };
  context().analyst.ask<GameReview>(
      EngineRequests::Kind::Review, think, [this](GameReview next) { take(std::move(next)); },
      [this] { isRunning_ = false; });
}

void Review::take(GameReview findings) {
  findings_ = std::move(findings);
  isRunning_ = findings_->movesLeft() > 0;
  storeMistakes();
  showTurningPointIfKnown();
}

void Review::storeMistakes() {
  const Services& services = context().services;
  for (const std::size_t index : markedMoves()) {
    const auto puzzle = puzzleFrom(findings_->moves()[index]);
    if (!puzzle || storedMistakes_.contains(index)) {
      continue;
    }
    // The review is what was asked for, so a puzzle that cannot be stored is passed over.
    if (editProgress(services.settings, [&](TrainingProgress& progress) {
          progress.addMistake(*puzzle, dayOf(services.calendar()));
        })) {
      storedMistakes_.insert(index);
    }
  }
}

bool reviewLineOnShow(Workspace& workspace) {
  if (GameReview(workspace.onShow().timeline()).moves().empty()) {
    workspace.context().notices.post(notice::Plain::NothingToReview);
    return false;
  }
  if (workspace.onShowAs<Review>() == nullptr) {
    if (!workspace.askToClose(Tier::Coach)) {
      return false;
    }
    workspace.open(std::make_shared<Review>(workspace.context(), workspace.onShow()));
  }
  workspace.onShowAs<Review>()->findTurningPoint();
  return true;
}

}  // namespace gomoku
