#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/ports/engine_port.hpp"
#include "gomoku/controller/ports/engine_process.hpp"

namespace gomoku {

/// Has at most one request with a worker or an outside engine, and drops the answer to any other.
class EngineRequests {
 public:
  enum class Kind : std::uint8_t {
    None,
    Move,
    Hint,
    Draw,
    Review,
    Analysis,
    Attempt,
    Solution,
    Answers,
    Index,
    Solving,
    ProblemCheck
  };

  /// Called in place of the answer if the worker threw, once the player has been told. Whoever
  /// would ask again by itself has to give up here.
  using OnFailure = std::function<void()>;

  /// `answered` is called once an answer or a failure has had all its effects.
  EngineRequests(EnginePort& engine, NoticeBoard& notices, std::function<void()> answered)
      : engine_(engine), notices_(notices), answered_(std::move(answered)) {}
  EngineRequests(const EngineRequests&) = delete;
  EngineRequests& operator=(const EngineRequests&) = delete;
  ~EngineRequests() { cancel(); }

  Kind awaited() const { return awaited_; }

  /// `think` runs on the worker, and must own all that it reads.
  template <typename Answer>
  void ask(Kind kind, std::function<Answer(const EnginePort::Worker&)> think,
           std::function<void(Answer)> done, OnFailure failed = {}) {
    const int request = begin(kind);
    const auto job = [think = std::move(think), deliver = finishing(request, std::move(done))](
                         const EnginePort::Worker& worker) {
      return [deliver, answer = think(worker)] { deliver(answer); };
    };
    engine_.run(job, failing(request, std::move(failed)));
  }

  /// The same for work that tells of its progress through the function that it is given.
  template <typename Answer, typename Progress>
  void askWithProgress(
      Kind kind,
      std::function<Answer(const EnginePort::Worker&, const std::function<void(Progress)>&)> think,
      std::function<void(Progress)> progress, std::function<void(Answer)> done, OnFailure failed) {
    // ask() is about to give the request this number.
    const auto tell = whileAwaited(latest_ + 1, std::move(progress));
    const auto thinkAndTell = [think = std::move(think), tell](const EnginePort::Worker& worker) {
      return think(worker, [&](Progress step) { worker.post([tell, step] { tell(step); }); });
    };
    ask<Answer>(kind, thinkAndTell, std::move(done), std::move(failed));
  }

  void findMove(const Position& position, const ComputerPlayer& player,
                std::optional<Milliseconds> mostTime, EnginePort::MoveHandler done,
                OnFailure failed);
  void findHint(const Position& position, const std::optional<KnownWin>& known,
                EnginePort::HintHandler done);

  /// An analysis is awaited until it is cancelled, even if it ends by itself.
  void analyse(const Position& position, int lines, EnginePort::AnalysisHandler update,
               OnFailure failed);

  /// Asks for a move if the request has a time, and otherwise for an analysis. The program of the
  /// last such request serves this one too, if it is the same.
  void askOutside(const CreateEngineProcess& createProcess, const OutsideEngine& outside,
                  OutsideRequest request);

  /// The one whose program is being kept, if any.
  const std::optional<OutsideEngine>& outsideEngine() const { return outside_; }
  bool isOutsideEngineLoading() const { return process_ != nullptr && process_->isLoading(); }

  /// Ends that program, and any request that it has.
  void endOutsideEngine();

  /// Does nothing unless a request of that kind is awaited.
  void cancel(Kind kind);
  void cancel();

 private:
  /// Returns the number of the new request.
  int begin(Kind kind);
  void withdrawFromOutsideEngine();
  bool isAwaited(int request) const { return request == latest_ && awaited_ != Kind::None; }
  EnginePort::Task failing(int request, OnFailure failed);

  /// Wraps a handler so that it is called only while its request is awaited.
  template <typename Report>
  std::function<void(Report)> whileAwaited(int request, std::function<void(Report)> handler) {
    return [this, request, handler = std::move(handler)](Report report) {
      if (isAwaited(request)) {
        handler(report);
        answered_();
      }
    };
  }

  /// The same for the last answer to a request, after which it is no longer awaited.
  template <typename Answer>
  std::function<void(Answer)> finishing(int request, std::function<void(Answer)> done) {
    return whileAwaited<Answer>(request, [this, done = std::move(done)](Answer answer) {
      awaited_ = Kind::None;
      done(answer);
    });
  }

  EnginePort& engine_;
  NoticeBoard& notices_;
  std::function<void()> answered_;
  Kind awaited_ = Kind::None;
  int latest_ = 0;
  std::optional<OutsideEngine> outside_;
  std::shared_ptr<EngineProcess> process_;
  /// The number of the last request that went to that process.
  int outsideRequest_ = 0;
};

}  // namespace gomoku
