#include "gomoku/controller/coach/reviewer.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/controller/settings/training_progress.hpp"

namespace gomoku {

void Reviewer::findTurningPoint() {
  const Timeline& timeline = parts_.document.timeline();
  if (!review_ || end_ != timeline.place().end) {
    parts_.requests.cancel(EngineRequests::Kind::Review);
    review_.emplace(timeline);
    gameNumber_ = parts_.session.gameNumber();
    end_ = timeline.place().end;
    const Seats seats =
        parts_.session.match().seats.swappedIf(timeline.openingAt(timeline.length()).isSwapped());
    computer_ = seats.second.computer ? seats.secondColour() : Stone::None;
  }
  if (review_->moves().empty()) {
    review_.reset();
    return parts_.notices.post(notice::Plain::NothingToReview);
  }
  parts_.session.markAssisted();
  running_ = review_->movesLeft() > 0;
  parts_.notices.post(notice::Plain::Reviewing);
  showTurningPoint();
}

/// Unless the player has turned to something else meanwhile.
void Reviewer::showTurningPoint() {
  if (!parts_.notices.shows(notice::Plain::Reviewing)) {
    return;
  }
  if (const auto index = review_->turningPoint()) {
    show(*index);
  } else if (!running_) {
    parts_.notices.post(notice::Plain::NoTurningPoint);
  }
}

void Reviewer::stop() {
  if (std::exchange(running_, false)) {
    parts_.notices.post(notice::Plain::ReviewStopped);
  }
}

void Reviewer::show(std::size_t index) {
  const MoveReview& move = review_->moves().at(index);
  const bool isFaulty = move.verdict != Verdict::Ok;
  parts_.document.show({isFaulty ? move.parent : move.node, end_});
  parts_.document.setCursor(isFaulty ? move.better[0] : move.point);
  parts_.notices.post(notice::Coached{move});
}

std::optional<std::size_t> Reviewer::shownMove() const {
  if (!review_) {
    return std::nullopt;
  }
  const auto* const coached = parts_.notices.currentAs<notice::Coached>();
  const NodeId node = coached != nullptr ? coached->move.node : parts_.document.timeline().node();
  const auto found = std::ranges::find(review_->moves(), node, &MoveReview::node);
  return found == review_->moves().end()
             ? std::nullopt
             : std::optional<std::size_t>(found - review_->moves().begin());
}

bool Reviewer::isCutOff() const {
  const GameTree& tree = parts_.document.timeline().tree();
  const auto isChanged = [&](const MoveReview& move) {
    return tree.move(move.node) != Move{move.side(), move.point} ||
           tree.variant() != move.before.variant();
  };
  if (end_ >= tree.nodeCount() || std::ranges::any_of(review_->moves(), isChanged)) {
    return true;
  }
  for (NodeId node = end_; node != GameTree::kRoot; node = tree.parent(node)) {
    if (!tree.childIndex(node)) {
      return true;
    }
  }
  return false;
}

void Reviewer::update(bool resting) {
  const Revision revision = parts_.document.facts().revision;
  if (review_ && (gameNumber_ != parts_.session.gameNumber() ||
                  (std::exchange(revision_, revision) != revision && isCutOff()))) {
    review_.reset();
    running_ = false;
  }
  using Kind = EngineRequests::Kind;
  if (!running_ || resting) {
    parts_.requests.cancel(Kind::Review);
  } else if (const Kind busy = parts_.requests.awaited();
             busy == Kind::None || busy == Kind::Analysis) {
    parts_.requests.ask<GameReview>(
        Kind::Review,
        [review = *review_](const EnginePort::Worker& worker) {
          GameReview next = review;
          next.step(worker.engine, Milliseconds(150), worker.stop);
          return next;
        },
        [this](GameReview review) { take(std::move(review)); });
  }
}

void Reviewer::take(GameReview review) {
  review_ = std::move(review);
  running_ = review_->movesLeft() > 0;
  const MoveReview& move = review_->moves()[review_->movesLeft()];
  if (const auto puzzle = puzzleFrom(move);
      puzzle && puzzle->moves > 0 && move.side() != computer_) {
    // The review is what was asked for, so a puzzle that cannot be stored is passed over.
    static_cast<void>(editProgress(parts_.services.settings, [&](TrainingProgress& progress) {
      progress.addMistake(*puzzle, dayOf(parts_.services.calendar()));
    }));
  }
  showTurningPoint();
  parts_.answered();
}

}  // namespace gomoku
