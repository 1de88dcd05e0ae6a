#include "gomoku/controller/activity/hints.hpp"

#include <utility>

#include "gomoku/engine/opening_play.hpp"

namespace gomoku {
namespace {

Demonstration::Drawing drawingOfHint(const Hint& hint, HintStage stage) {
  if (stage == HintStage::Kind) {
    return {.outlines = outlinesBefore(hint.point, hint.threats)};
  }
  Demonstration::Drawing drawing{.outlines = outlinesOf(hint.threats)};
  if (hint.win) {
    drawing.trap = hint.win->trap;
  }
  if (stage == HintStage::Line) {
    drawing.line = hint.line;
  }
  return drawing;
}

}  // namespace

void Hints::ask(int seed) {
  if (given_ && given_->stage == HintStage::Line &&
      demonstration_.drawing().line == given_->hint.line) {
    context_.notices.post(demonstration_.step(1, given_->side));
    return;
  }
  if (given_) {
    give(Hint(given_->hint), given_->stage == HintStage::Kind ? HintStage::Point : HintStage::Line);
    return;
  }
  context_.notices.clear();
  const Timeline& timeline = document_.timeline();
  if (timeline.opening().turn()) {
    askForOpeningAction(context_.player, EngineRequests::Kind::Hint, timeline, seed,
                        [this](const Action& action) { advise(action); });
  } else {
    context_.player.findHint(timeline.position(), knownWin_,
                             [this](const std::optional<Hint>& hint) { take(hint); });
  }
}

void Hints::take(const std::optional<Hint>& hint) {
  if (!hint || document_.timeline().position().refusalAt(hint->point)) {
    context_.notices.post(notice::Plain::ComputerFoundNoMove);
    return;
  }
  if (hint->proved) {
    knownWin_ = hint->proved;
  }
  const bool hasThreatToName = hint->win || !hint->threats.empty();
  give(*hint, hasThreatToName ? HintStage::Kind : HintStage::Point);
}

void Hints::give(const Hint& hint, HintStage stage) {
  if (stage != HintStage::Kind) {
    document_.setCursor(hint.point);
  }
  given_ = {.hint = hint, .side = document_.timeline().position().toMove(), .stage = stage};
  demonstration_.show(drawingOfHint(hint, stage));
  context_.notices.post(*given_);
  onGiven_();
}

void Hints::advise(const Action& action) {
  if (action.hasPoint()) {
    document_.setCursor(action.point);
  }
  context_.notices.post(notice::Advised{action});
  onGiven_();
}

void askForOpeningAction(EngineRequests& requests, EngineRequests::Kind kind,
                         const Timeline& timeline, int seed, std::function<void(Action)> done,
                         EngineRequests::OnFailure failed) {
  const auto think = [position = timeline.position(), opening = timeline.opening(),
                      seed](const EnginePort::Worker& worker) {
    return engine::openingAction(worker.engine, position, opening, seed, worker.stop);
  };
  requests.ask<Action>(kind, think, std::move(done), std::move(failed));
}

}  // namespace gomoku
