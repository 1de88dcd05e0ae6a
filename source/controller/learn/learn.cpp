#include "gomoku/controller/learn/learn.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace gomoku {

Learn::Learn(const ActivityContext& context, PuzzleSets& sets, ListedPuzzle puzzle, bool hasErred)
    : Activity(context, Document::unchanged(Timeline(treeOf(puzzle.puzzle)), Origin::Copy)),
      sets_(sets),
      puzzle_(std::move(puzzle)),
      hasErred_(hasErred) {}

const CourseLesson* Learn::lesson() const {
  return puzzle_.set == PuzzleSet::Lessons ? &course().at(puzzle_.index) : nullptr;
}

bool Learn::isThinking() const {
  const EngineRequests::Kind awaited = context().analyst.awaited();
  return awaited == EngineRequests::Kind::Attempt || awaited == EngineRequests::Kind::Solution;
}

bool Learn::showsSolution() const {
  return !lastTry_ && !solution_.empty() && demonstration().drawing().line == solution_;
}

void Learn::showSolution() {
  if (showsSolution()) {
    stepDemonstration(1);
    return;
  }
  document().goTo(0);
  lastTry_.reset();
  notices().clear();
  const auto think = [puzzle = puzzle_.puzzle](const EnginePort::Worker& worker) {
    return answerTo(worker.engine, puzzle, worker.stop);
  };
  const auto show = [this](const std::vector<Point>& answer) {
    hasErred_ = true;
    solution_ = answer;
    document().setCursor(answer.at(0));
    demonstrate({.line = answer}, 0);
    stepDemonstration(1);
  };
  context().analyst.ask<std::vector<Point>>(EngineRequests::Kind::Solution, think, show);
}

bool Learn::refusesEnding() {
  if (!isSolved_) {
    notices().post(notice::Plain::NotInPuzzle);
    return true;
  }
  return Activity::refusesEnding();
}

bool Learn::isProgramsTurn() const {
  return !isSolved_ && !position().isOver() &&
         position().toMove() != puzzle_.puzzle.position.toMove();
}

void Learn::onPositionChanged(GameChange /*change*/) {
  context().analyst.cancel(EngineRequests::Kind::Attempt);
  context().analyst.cancel(EngineRequests::Kind::Solution);
  lastTry_.reset();
}

bool Learn::withdrawTry() {
  if (!demonstration().drawing().played && !showsSolution()) {
    return false;
  }
  lastTry_.reset();
  eraseDrawing();
  notices().post(notice::Plain::TryWithdrawn);
  return true;
}

void Learn::setComment(std::string_view text) {
  hasOwnWork_ = true;
  Activity::setComment(text);
}

void Learn::submit(const Action& action) {
  if (isProgramsTurn()) {
    // The player has stepped back to the other side's turn, so its reply is shown again.
    navigator().step(timeline().isAtEnd() ? -1 : 1);
    return;
  }
  if (refuses(action)) {
    return;
  }
  if (isSolved_) {
    hasOwnWork_ = true;
    playAction(action);
    return;
  }
  notices().clear();
  lastTry_.reset();
  eraseDrawing();
  const auto think = [puzzle = puzzle_.puzzle, before = position(),
                      point = action.point](const EnginePort::Worker& worker) {
    return judgeAttempt(worker.engine, puzzle, before, point, worker.stop);
  };
  context().analyst.ask<Attempt>(EngineRequests::Kind::Attempt, think,
                                 [this, action](const Attempt& attempt) { take(action, attempt); });
}

void Learn::take(const Action& tried, const Attempt& attempt) {
  switch (attempt.result) {
    case Attempt::Result::Wrong:
    case Attempt::Result::Wasted:
      hasErred_ = true;
      // The try and the reply to it are shown at once.
      demonstrate({.line = lineFrom(tried.point, attempt.line), .played = tried.point}, 2);
      lastTry_ = {.point = tried.point, .attempt = attempt};
      break;
    case Attempt::Result::GoesOn:
      playAction(tried);
      playReply(tried, attempt.line.at(0));
      break;
    case Attempt::Result::Solved:
      playAction(tried);
      isSolved_ = true;
      lastTry_ = {.point = tried.point, .attempt = attempt};
      sets_.markSolved(puzzle_, !hasErred_);
      break;
  }
}

void Learn::playReply(const Action& tried, Point reply) {
  if (position().refusalAt(reply)) {
    // Black's only block is a foul, which the board refuses. Any other move loses as well.
    const std::vector<Point> points = position().board().points();
    const auto legal =
        std::ranges::find_if(points, [this](Point point) { return !position().refusalAt(point); });
    if (legal == points.end()) {
      return;
    }
    reply = *legal;
  }
  playAction({ActionKind::Place, position().toMove(), reply});
  lastTry_ = {.point = tried.point,
              .attempt = {.result = Attempt::Result::GoesOn, .line = {reply}}};
}

void startPuzzle(Workspace& workspace, PuzzleSets& sets, const ListedPuzzle& puzzle) {
  if (!workspace.askToClose(Tier::Coach)) {
    return;
  }
  // Beginning the same puzzle again does not make the next try the first.
  const Learn* const last = workspace.onShowAs<Learn>();
  const bool hasErred = last != nullptr && last->hasErred() &&
                        last->puzzle().puzzle.position == puzzle.puzzle.position;
  workspace.open(std::make_shared<Learn>(workspace.context(), sets, puzzle, hasErred));
}

void startNextPuzzle(Workspace& workspace, PuzzleSets& sets) {
  const auto* const last = dynamic_cast<const Learn*>(workspace.inTier(Tier::Coach));
  startPuzzle(workspace, sets, sets.chooseNext(last != nullptr ? &last->puzzle() : nullptr));
}

}  // namespace gomoku
