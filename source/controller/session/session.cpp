#include "gomoku/controller/session/session.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/controller/document/navigator.hpp"

namespace gomoku {

Session::Session(Document& document, Scores& scores, NoticeBoard& notices, const Services& services,
                 Hooks hooks)
    : document_(document),
      scores_(scores),
      notices_(notices),
      window_(services.window),
      outside_(services.outside),
      requests_(services.engine),
      timekeeper_(services.clock, services.alarm),
      hooks_(std::move(hooks)),
      subscription_(document.game().subscribe(*this)) {}

void Session::onGameChanged(const Game& game, GameChange change) {
  const bool samePosition = change == GameChange::CursorMoved || change == GameChange::Commented ||
                            change == GameChange::Rearranged;
  if (change != GameChange::CursorMoved) {
    untouched_ = change == GameChange::Replaced;
  }
  if (!samePosition) {
    setMode(change == GameChange::Played || game.timeline().isAtEnd() ? Mode::Playing
                                                                      : Mode::Reviewing);
  } else if (isHinting()) {
    setMode(mode_);
  }
}

void Session::setMode(Mode mode) {
  requests_.cancel();
  mode_ = mode;
  changed_.notify();
}

bool Session::isComputersTurn() const {
  return !timeline().position().isOver() && match_.seats.at(actingSeat()).computer;
}

Stone Session::personsColour() const {
  return match_.seats.second.computer ? seats().firstColour : timeline().actor();
}

std::optional<Notice> Session::refusalOf(const Action& action) const {
  const Position& position = timeline().position();
  if (position.isOver()) {
    return notice::Refused{Refusal::GameOver, action.point};
  }
  const auto unfit = timeline().opening().refusalOf(action, position.board());
  if (action.hasPoint() && (!unfit || unfit->reason != OpeningRefusal::Reason::OtherTask)) {
    if (const auto foul = position.foulAt(action.point)) {
      return notice::Forbidden{*foul, action.point};
    }
    if (const auto refusal = position.refusalAt(action.point)) {
      return notice::Refused{*refusal, action.point};
    }
  }
  return unfit ? std::optional(notice::OpeningRefused{*unfit, action.point}) : std::nullopt;
}

void Session::submit(Actor actor, const Action& action) {
  const bool wasOver = timeline().position().isOver();
  checkClock();
  if (timeline().position().isOver() && !wasOver) {
    return;
  }
  if (actor == Actor::Person && !action.isEnding()) {
    if (paused_) {
      return togglePause();
    }
    if (isComputerDue()) {
      return notices_.post(notice::Plain::ComputerIsThinking);
    }
    if (isComputersTurn()) {
      notices_.clear();
      return setMode(Mode::Playing);
    }
  }
  if (const auto refusal = refusalOf(action)) {
    return notices_.post(*refusal);
  }
  play(actor, action);
}

void Session::play(Actor actor, const Action& action) {
  const bool fromEarlierPosition = !timeline().isAtEnd();
  const Seats before = seats();
  const SeatIndex seat = actingSeat();
  std::vector<Property> details;
  if (match_.options.clock.isOn()) {
    details.push_back(timeLeftProperty(timeline().actor(), match_.timeLeft[seat]));
  }
  paused_ = false;
  notices_.clear();
  document_.play(action, details);
  handOverClock(seat);
  match_.assisted = match_.assisted || (fromEarlierPosition && actor == Actor::Person);
  if (action.kind != ActionKind::Place && !action.isEnding()) {
    notices_.post(notice::Acted{action, before});
  } else if (actor == Actor::Computer && action.hasPoint()) {
    notices_.post(notice::ComputerMoved{action.point});
  } else if (fromEarlierPosition && action.hasPoint()) {
    notices_.post(placeNotice(timeline()));
  }
  if (action.kind == ActionKind::Place) {
    hooks_.sound(Sound::Stone);
  }
  if (document_.facts().firstOwnNode == 0) {
    scores_.follow(timeline().tree(), match_);
  }
  if (timeline().position().isOver()) {
    scores_.enter(timeline(), match_);
    hooks_.finished();
  }
  changed_.notify();
}

std::vector<Action> Session::choices() const {
  return isComputersTurn() || timeline().position().isOver() ? std::vector<Action>()
                                                             : timeline().opening().choices();
}

bool Session::canPass() const {
  constexpr int kMovesBeforePassing = 3;
  const Position& position = timeline().position();
  return traitsOf(position.variant().rule).hasFouls() && !position.isOver() &&
         !timeline().opening().turn() && position.moveCount() >= kMovesBeforePassing;
}

void Session::pass() {
  if (refusesAfterEnd()) {
    return;
  }
  if (!canPass()) {
    return notices_.post(notice::Plain::CannotPass);
  }
  const bool answersPass = timeline().tree().action(timeline().node()).value_or(Action()).isPass();
  submit(Actor::Person,
         Action{answersPass ? ActionKind::SecondPass : ActionKind::Pass, timeline().actor()});
}

bool Session::refusesAfterEnd() {
  if (timeline().position().isOver()) {
    notices_.post(notice::Refused{Refusal::GameOver, document_.game().cursor()});
  }
  return timeline().position().isOver();
}

void Session::resign() {
  if (!refusesAfterEnd() && window_.confirmResignation(seats(), personsColour())) {
    submit(Actor::Person, Action{ActionKind::Resign, personsColour()});
  }
}

void Session::offerDraw() {
  if (refusesAfterEnd()) {
    return;
  }
  if (match_.seats.second.computer) {
    askComputerForDraw();
  } else if (window_.askForDraw(seats(), personsColour())) {
    submit(Actor::Person, Action{ActionKind::AgreeDraw, personsColour()});
  } else if (!timeline().position().isOver()) {
    notices_.post(notice::Plain::DrawDeclined);
  }
}

std::vector<LineThreat> Session::warnings() const {
  const Position& position = timeline().position();
  if (!match_.seats.at(actingSeat()).isWarned || position.isOver() || timeline().opening().turn()) {
    return {};
  }
  return threatsOf(position.board(), position.variant().rule, opponentOf(position.toMove()));
}

void Session::setComment(std::string_view text) {
  notices_.clear();
  // The computer's move would take the rest of the sentence to another position.
  setMode(Mode::Reviewing);
  document_.setComment(text);
}

bool Session::isTimed() const {
  return match_.options.clock.isOn() && timeline().depth() > 0 && !timeline().position().isOver();
}

void Session::togglePause() {
  if (!paused_ && !isTimed()) {
    return notices_.post(notice::Plain::NoClock);
  }
  paused_ = !paused_;
  if (paused_) {
    notices_.clear();
  } else {
    notices_.post(notice::Plain::ClocksRun);
  }
  setMode(mode_);
}

void Session::handOverClock(SeatIndex from) {
  const TimeControl& clock = match_.options.clock;
  if (!isTimed()) {
    return;
  }
  if (actingSeat() != from) {
    match_.timeLeft[from] = clock.afterTurn(from, match_.timeLeft[from]);
    toldOfLowTime_ = false;
  }
  // A loss on time has been taken back.
  for (const SeatIndex seat : {0U, 1U}) {
    if (match_.timeLeft[seat] == Milliseconds::zero()) {
      match_.timeLeft[seat] = std::chrono::seconds(std::min(clock.seconds[seat], 30));
    }
  }
}

void Session::checkClock() {
  timekeeper_.charge(match_.timeLeft);
  const auto seat = timekeeper_.running();
  if (!seat || !isTimed()) {
    return;
  }
  if (match_.timeLeft[*seat] == Milliseconds::zero()) {
    play(Actor::Person, Action{ActionKind::LoseOnTime, seats().colourOf(*seat)});
  }
}

void Session::update(bool resting) {
  const bool runs = isTimed() && timeline().isAtEnd() && !paused_ && !resting &&
                    (!isComputersTurn() || isComputerDue());
  const SeatIndex seat = actingSeat();
  timekeeper_.run(runs ? std::optional(seat) : std::nullopt, match_.timeLeft);
  if (runs && !isComputersTurn() && match_.timeLeft[seat] <= match_.options.clock.lowTime(seat) &&
      !std::exchange(toldOfLowTime_, true)) {
    hooks_.sound(Sound::LowTime);
    notices_.post(notice::Plain::LowTime);
  }
  if (resting) {
    setMode(mode_);
  } else if (isComputerDue() && requests_.awaited() == EngineRequests::Kind::None) {
    askForMove();
  }
}

}  // namespace gomoku
