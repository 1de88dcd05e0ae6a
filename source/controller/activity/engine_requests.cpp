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

void EngineRequests::askOutside(const CreateEngineProcess& createProcess,
                                const OutsideEngine& outside, OutsideRequest request) {
  cancel();
  if (outside_ != outside) {
    outside_ = outside;
    process_ = createProcess(outside);
  }
  outsideRequest_ = begin(request.time ? Kind::Move : Kind::Analysis);
  if (request.time) {
    request.done = finishing(outsideRequest_, std::move(request.done));
  } else {
    request.done = whileAwaited(outsideRequest_, std::move(request.done));
    request.update = whileAwaited(outsideRequest_, std::move(request.update));
  }
  request.loadingChanged = answered_;
  process_->ask(std::move(request));
}

void EngineRequests::endOutsideEngine() {
  if (isAwaited(outsideRequest_)) {
    cancel();
  }
  outside_.reset();
  process_.reset();
}

void EngineRequests::withdrawFromOutsideEngine() {
  if (process_ != nullptr) {
    process_->withdraw();
  }
}

void EngineRequests::cancel(Kind kind) {
  if (awaited_ == kind) {
    cancel();
  }
}

void EngineRequests::cancel() {
  if (awaited_ != Kind::None) {
    awaited_ = Kind::None;
    withdrawFromOutsideEngine();
    engine_.stop();
  }
}

int EngineRequests::begin(Kind kind) {
  awaited_ = kind;
  withdrawFromOutsideEngine();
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
