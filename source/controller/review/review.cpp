#include "gomoku/controller/review/review.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "gomoku/controller/settings/training_progress.hpp"

namespace gomoku {
namespace {

Demonstration::Drawing drawingOfFault(const MoveReview& move) {
  Demonstration::Drawing drawing{.line = lineFrom(move.point, move.expected)};
  if (move.punishment) {
    drawing.trap = move.punishment->trap;
  } else if (move.missed) {
    drawing = {
        .line = move.missed->points, .threats = move.missed->threats, .trap = move.missed->trap};
  }
  drawing.better = move.better.at(0);
  return drawing;
}

}  // namespace

Review::Review(const ActivityContext& context, Activity& reviewed)
    : Activity(context, reviewed.document().copy(), reviewed.weak_from_this()),
      players_(reviewed.match().seats),
      analysis_(context) {}

void Review::findTurningPoint() {
  if (!findings_ || end_ != timeline().place().end) {
    context().analyst.cancel(EngineRequests::Kind::Review);
    findings_.emplace(timeline());
    explainedMove_.reset();
    end_ = timeline().place().end;
    const Seats seatsAtEnd =
        players_.swappedIf(timeline().openingAt(timeline().length()).isSwapped());
    computersColour_ = seatsAtEnd.second.computer ? seatsAtEnd.secondColour() : Stone::None;
  }
  countAsHelp();
  isRunning_ = findings_->movesLeft() > 0;
  awaitsTurningPoint_ = true;
  notices().post(notice::Plain::Reviewing);
  showTurningPointIfKnown();
}

void Review::showTurningPointIfKnown() {
  if (!awaitsTurningPoint_) {
    return;
  }
  if (const auto index = findings_->turningPoint()) {
    showMove(*index);
  } else if (!isRunning_) {
    awaitsTurningPoint_ = false;
    notices().post(notice::Plain::NoTurningPoint);
  }
}

void Review::stop() {
  if (isRunning_) {
    isRunning_ = false;
    notices().post(notice::Plain::ReviewStopped);
  }
}

void Review::showMove(std::size_t index) {
  const MoveReview& move = findings_->moves().at(index);
  if (move.verdict == Verdict::Ok) {
    document().show({.shown = move.node, .end = end_});
    document().setCursor(move.point);
  } else {
    document().show({.shown = move.parent, .end = end_});
    document().setCursor(move.better.at(0));
    demonstrate(drawingOfFault(move));
    explainedMove_ = index;
  }
  notices().post(notice::Coached{move});
}

std::optional<std::size_t> Review::shownMove() const {
  if (!findings_ || explainedMove_) {
    return explainedMove_;
  }
  const std::vector<MoveReview>& moves = findings_->moves();
  const auto found = std::ranges::find(moves, timeline().node(), &MoveReview::node);
  if (found == moves.end()) {
    return std::nullopt;
  }
  return found - moves.begin();
}

void Review::setComment(std::string_view text) {
  // Going to the turning point would take the rest of the sentence to another position.
  awaitsTurningPoint_ = false;
  Activity::setComment(text);
}

void Review::onPositionChanged(GameChange change) {
  awaitsTurningPoint_ = false;
  explainedMove_.reset();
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
    constexpr Milliseconds kTimeForPosition{150};
    GameReview next = findings;
    next.step(worker.engine, kTimeForPosition, worker.stop);
    return next;
  };
  context().analyst.ask<GameReview>(
      EngineRequests::Kind::Review, think, [this](GameReview next) { take(std::move(next)); },
      [this] { isRunning_ = false; });
}

void Review::take(GameReview findings) {
  findings_ = std::move(findings);
  isRunning_ = findings_->movesLeft() > 0;
  // The review works backwards, so this is the move that it has just judged.
  storeMistake(findings_->moves()[findings_->movesLeft()]);
  showTurningPointIfKnown();
}

void Review::storeMistake(const MoveReview& move) {
  const auto puzzle = puzzleFrom(move);
  if (!puzzle || puzzle->moves == 0 || move.side() == computersColour_) {
    return;
  }
  const Services& services = context().services;
  // The review is what was asked for, so a puzzle that cannot be stored is passed over.
  static_cast<void>(editProgress(services.settings, [&](TrainingProgress& progress) {
    progress.addMistake(*puzzle, dayOf(services.calendar()));
  }));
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
