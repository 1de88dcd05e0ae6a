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

notice::PuzzleStarted Learn::task() const {
  return {.puzzle = puzzle_.puzzle,
          .number = static_cast<int>(puzzle_.index) + 1,
          .lesson = puzzle_.set == PuzzleSet::Lessons ? &course().at(puzzle_.index) : nullptr};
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
  demonstrate({});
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
      demonstrate({.line = lineFrom(tried.point, attempt.line)});
      notices().post(notice::Tried{tried.point, attempt});
      break;
    case Attempt::Result::GoesOn:
      playAction(tried);
      playReply(tried, attempt.line.at(0));
      break;
    case Attempt::Result::Solved:
      playAction(tried);
      isSolved_ = true;
      notices().post(notice::Tried{tried.point, attempt});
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
  notices().post(notice::Tried{tried.point, {.result = Attempt::Result::GoesOn, .line = {reply}}});
}

void startPuzzle(Workspace& workspace, PuzzleSets& sets, const ListedPuzzle& puzzle) {
  if (!workspace.askToClose(Tier::Coach)) {
    return;
  }
  // Beginning the same puzzle again does not make the next try the first.
  const Learn* const last = workspace.onShowAs<Learn>();
  const bool hasErred = last != nullptr && last->hasErred() &&
                        last->puzzle().puzzle.position == puzzle.puzzle.position;
  const auto learn = std::make_shared<Learn>(workspace.context(), sets, puzzle, hasErred);
  workspace.open(learn);
  workspace.context().notices.post(learn->task());
}

void startNextPuzzle(Workspace& workspace, PuzzleSets& sets) {
  const auto* const last = dynamic_cast<const Learn*>(workspace.inTier(Tier::Coach));
  if (const auto next = sets.chooseNext(last != nullptr ? &last->puzzle() : nullptr)) {
    startPuzzle(workspace, sets, *next);
  } else {
    workspace.context().notices.post(notice::Plain::NoPuzzles);
  }
}

}  // namespace gomoku
