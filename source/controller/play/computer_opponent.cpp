#include "gomoku/controller/play/computer_opponent.hpp"

#include <utility>

#include "gomoku/controller/activity/hints.hpp"

namespace gomoku {

void ComputerOpponent::think() {
  if (context_.player.awaited() != EngineRequests::Kind::None) {
    return;
  }
  const ComputerPlayer& computer = *match_.seats.second.computer;
  const auto giveUp = [this] { isWaiting_ = true; };
  if (timeline_.opening().turn()) {
    askForOpeningAction(context_.player, EngineRequests::Kind::Move, timeline_, computer.seed,
                        play_, giveUp);
  } else if (!computer.outside) {
    context_.player.findMove(
        timeline_.position(), computer, timeForMove(),
        [this](std::optional<Point> point) { take(point); }, giveUp);
  } else {
    askOutside(context_.preferences.engines.currentEntryFor(*computer.outside));
  }
}

void ComputerOpponent::askOutside(const OutsideEngine& outside) {
  constexpr Milliseconds kUsualTime{2000};
  const auto done = [this, outside](const OutsideRequest::Answer& answer) {
    if (const auto* const failure = std::get_if<EngineFailure>(&answer)) {
      isWaiting_ = true;
      context_.notices.post(
          notice::EngineFailed{.failure = *failure, .engine = outside, .isInGame = true});
    } else {
      take(std::get<Point>(answer));
    }
  };
  context_.player.askOutside(
      context_.services.createProcess, outside,
      {.position = timeline_.position(), .time = timeForMove().value_or(kUsualTime), .done = done});
}

void ComputerOpponent::take(std::optional<Point> point) {
  const Position& position = timeline_.position();
  if (point && !position.refusalAt(*point)) {
    play_({ActionKind::Place, position.toMove(), *point});
  } else {
    isWaiting_ = true;
    context_.notices.post(notice::Plain::ComputerFoundNoMove);
  }
}

std::optional<Milliseconds> ComputerOpponent::timeForMove() const {
  constexpr SeatIndex kComputersSeat = 1;
  const TimeControl& clock = match_.options.clock;
  if (!clock.isOn()) {
    return std::nullopt;
  }
  return clock.budget(match_.timeLeft[kComputersSeat]);
}

void ComputerOpponent::considerDraw(Stone colour, std::function<void(bool accepts)> done) {
  const auto think = [position = timeline_.position(), colour](const EnginePort::Worker& worker) {
    return engine::acceptsDraw(worker.engine, position, colour, worker.stop);
  };
  context_.player.ask<bool>(EngineRequests::Kind::Draw, think, std::move(done));
}

}  // namespace gomoku
