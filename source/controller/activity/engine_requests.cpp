#include "gomoku/controller/activity/engine_requests.hpp"

namespace gomoku {

void EngineRequests::findMove(const Position& position, const ComputerPlayer& player,
                              std::optional<Milliseconds> mostTime, EnginePort::MoveHandler done,
                              OnFailure failed) {
  const int request = begin(Kind::Move);
  engine_.findMove(position, player, mostTime, finishing(request, std::move(done)),
                   failing(request, std::move(failed)));
}

void EngineRequests::findHint(const Position& position, const std::optional<KnownWin>& known,
                              EnginePort::HintHandler done) {
  const int request = begin(Kind::Hint);
  engine_.findHint(position, known, finishing(request, std::move(done)), failing(request, {}));
}

void EngineRequests::analyse(const Position& position, int lines,
                             EnginePort::AnalysisHandler update, OnFailure failed) {
  const int request = begin(Kind::Analysis);
  engine_.analyse(position, lines, whileAwaited(request, std::move(update)),
                  failing(request, std::move(failed)));
}

void EngineRequests::askOutside(const OutsideEngine& outside, OutsideRequest request) {
  cancel();
  if (request.time) {
    request.done = finishing(begin(Kind::Move), std::move(request.done));
  } else {
    const int number = begin(Kind::Analysis);
    request.done = whileAwaited(number, std::move(request.done));
    request.update = whileAwaited(number, std::move(request.update));
  }
  outside_ = outside(std::move(request));
}

void EngineRequests::cancel(Kind kind) {
  if (awaited_ == kind) {
    cancel();
  }
}

void EngineRequests::cancel() {
  if (awaited_ != Kind::None) {
    awaited_ = Kind::None;
    outside_.reset();
    engine_.stop();
  }
}

int EngineRequests::begin(Kind kind) {
  awaited_ = kind;
  outside_.reset();
  return ++latest_;
}

EnginePort::Task EngineRequests::failing(int request, OnFailure failed) {
  return [this, request, failed = std::move(failed)] {
    if (!isAwaited(request)) {
      return;
    }
    awaited_ = Kind::None;
    notices_.post(notice::Plain::WorkerFailed);
    if (failed) {
      failed();
    }
    answered_();
  };
}

}  // namespace gomoku
