#include <utility>

#include "gomoku/controller/session/session.hpp"
#include "gomoku/engine/opening_play.hpp"

// What the session asks of the engine.
namespace gomoku {

void Session::askForMove() {
  if (timeline().opening().turn()) {
    return askForOpeningAction(EngineRequests::Kind::Move,
                               [this](const Action& action) { submit(Actor::Computer, action); });
  }
  if (!match_.seats.second.computer->program.empty()) {
    return askOutsideForMove();
  }
  const TimeControl& clock = match_.options.clock;
  requests_.findMove(timeline().position(), *match_.seats.second.computer,
                     clock.isOn() ? std::optional(clock.budget(match_.timeLeft[1])) : std::nullopt,
                     [this](std::optional<Point> point) {
                       if (acceptsAnswer(point)) {
                         submit(Actor::Computer, *point);
                       }
                       hooks_.answered();
                     });
}

void Session::askOutsideForMove() {
  constexpr Milliseconds kUsualTime{2000};
  const TimeControl& clock = match_.options.clock;
  const std::string& program = match_.seats.second.computer->program;
  const auto done = [this, program](OutsideRequest::Answer answer) {
    if (const auto* const fault = std::get_if<EngineFault>(&answer)) {
      setMode(Mode::Reviewing);
      notices_.post(notice::EngineFailed{*fault, program});
    } else {
      submit(Actor::Computer, std::get<Point>(answer));
    }
    hooks_.answered();
  };
  requests_.askOutside(outside_,
                       {program, timeline().position(),
                        clock.isOn() ? clock.budget(match_.timeLeft[1]) : kUsualTime, done});
}

void Session::giveHint(const Hint& hint, HintStage stage) {
  match_.assisted = true;
  if (stage != HintStage::Kind) {
    document_.setCursor(hint.point);
  }
  notices_.post(notice::Hinted{hint, timeline().position().toMove(), stage});
}

void Session::askForOpeningAction(EngineRequests::Kind kind, std::function<void(Action)> done) {
  requests_.ask<Action>(
      kind,
      [position = timeline().position(), opening = timeline().opening(),
       seed = match_.seats.second.computer.value_or(ComputerPlayer()).seed](
          const EnginePort::Worker& worker) {
        return engine::openingAction(worker.engine, position, opening, seed, worker.stop);
      },
      [this, done = std::move(done)](const Action& action) {
        done(action);
        hooks_.answered();
      });
}

void Session::askForHint() {
  if (refusesAfterEnd()) {
    return;
  }
  if (isComputerDue()) {
    return notices_.post(notice::Plain::ComputerIsThinking);
  }
  if (const auto* const given = notices_.currentAs<notice::Hinted>()) {
    return giveHint(Hint(given->hint),
                    given->stage == HintStage::Kind ? HintStage::Point : HintStage::Line);
  }
  notices_.clear();
  if (timeline().opening().turn()) {
    askForOpeningAction(EngineRequests::Kind::Hint, [this](const Action& action) {
      match_.assisted = true;
      document_.setCursor(action.hasPoint() ? action.point : document_.game().cursor());
      notices_.post(notice::Advised{action});
    });
  } else {
    requests_.findHint(timeline().position(), hintedWin_, [this](std::optional<Hint> hint) {
      if (acceptsAnswer(hint ? std::optional(hint->point) : std::nullopt)) {
        hintedWin_ = hint->proved ? hint->proved : hintedWin_;
        giveHint(*hint, hint->win || !hint->threats.empty() ? HintStage::Kind : HintStage::Point);
      }
      hooks_.answered();
    });
  }
  changed_.notify();
}

void Session::askComputerForDraw() {
  requests_.ask<bool>(
      EngineRequests::Kind::Draw,
      [position = timeline().position(),
       colour = seats().secondColour()](const EnginePort::Worker& worker) {
        return engine::acceptsDraw(worker.engine, position, colour, worker.stop);
      },
      [this](bool accepts) {
        if (accepts) {
          submit(Actor::Person, Action{ActionKind::AgreeDraw, personsColour()});
        } else {
          notices_.post(notice::Plain::DrawDeclined);
        }
        hooks_.answered();
      });
}

bool Session::acceptsAnswer(std::optional<Point> point) {
  if (point && !timeline().position().refusalAt(*point)) {
    return true;
  }
  setMode(Mode::Reviewing);
  notices_.post(notice::Plain::ComputerFoundNoMove);
  return false;
}

}  // namespace gomoku
