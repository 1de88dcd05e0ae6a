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
  drawing.played = move.point;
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
  showsWholeGame_ = true;
  notices().clear();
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
    demonstrate(drawingOfFault(move), 0);
    explainedMove_ = index;
  }
  awaitsTurningPoint_ = false;
  showsWholeGame_ = false;
  notices().clear();
}

std::vector<std::size_t> Review::markedMoves() const {
  std::vector<std::size_t> marked;
  for (std::size_t index = 0; findings_ && index < findings_->moves().size(); ++index) {
    if (findings_->moves()[index].verdict != Verdict::Ok) {
      marked.push_back(index);
    }
  }
  return marked;
}

std::optional<std::size_t> Review::nextMarkedMove() const {
  std::vector<std::size_t> marked = markedMoves();
  std::erase(marked, explainedMove_);
  if (marked.empty()) {
    return std::nullopt;
  }
  const auto shown = shownMove();
  const auto next = shown ? std::ranges::lower_bound(marked, *shown) : marked.begin();
  return next != marked.end() ? *next : marked.front();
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
