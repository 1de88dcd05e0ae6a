#pragma once

#include <cstdint>
#include <functional>

#include "gomoku/controller/ports/engine_port.hpp"
#include "gomoku/controller/ports/outside_engine.hpp"

namespace gomoku {

/// Has at most one request with the engine, and drops the answer to any other.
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
    Answers,
    Index
  };

  explicit EngineRequests(EnginePort& engine) : engine_(engine) {}
  EngineRequests(const EngineRequests&) = delete;
  EngineRequests& operator=(const EngineRequests&) = delete;
  ~EngineRequests() { cancel(); }

  Kind awaited() const { return awaited_; }

  void findMove(const Position& position, const ComputerPlayer& player,
                std::optional<Milliseconds> mostTime, EnginePort::MoveHandler done) {
    engine_.findMove(position, player, mostTime, unlessStale(Kind::Move, std::move(done)));
  }

  /// `think` runs on the engine's thread.
  template <typename Answer>
  void ask(Kind kind, std::function<Answer(const EnginePort::Worker&)> think,
           std::function<void(Answer)> done) {
    engine_.run([think = std::move(think),
                 deliver = unlessStale(kind, std::move(done))](const EnginePort::Worker& worker) {
      return [deliver, answer = think(worker)] { deliver(answer); };
    });
  }

  void findHint(const Position& position, const std::optional<KnownWin>& known,
                EnginePort::HintHandler done) {
    engine_.findHint(position, known, unlessStale(Kind::Hint, std::move(done)));
  }

  /// It is awaited until it is cancelled.
  void analyse(const Position& position, int lines, EnginePort::AnalysisHandler update) {
    engine_.analyse(position, lines,
                    [this, request = begin(Kind::Analysis),
                     update = std::move(update)](const engine::Analysis& analysis) {
                      if (isCurrent(request)) {
                        update(analysis);
                      }
                    });
  }

  /// An analysis is awaited even after its end.
  void askOutside(const OutsideEngine& outside, OutsideRequest request) {
    cancel();
    if (request.time) {
      request.done = unlessStale(Kind::Move, std::move(request.done));
    } else {
      begin(Kind::Analysis);
    }
    outside_ = outside(std::move(request));
  }

  void cancel(Kind kind) {
    if (awaited_ == kind) {
      cancel();
    }
  }

  void cancel() {
    if (awaited_ != Kind::None) {
      awaited_ = Kind::None;
      outside_.reset();
      engine_.stop();
    }
  }

 private:
  int begin(Kind kind) {
    awaited_ = kind;
    outside_.reset();
    return ++count_;
  }

  bool isCurrent(int request) const { return request == count_ && awaited_ != Kind::None; }

  template <typename Answer>
  std::function<void(Answer)> unlessStale(Kind kind, std::function<void(Answer)> done) {
    return [this, request = begin(kind), done = std::move(done)](Answer answer) {
      if (isCurrent(request)) {
        awaited_ = Kind::None;
        const Subscription finished = std::move(outside_);
        done(answer);
      }
    };
  }

  EnginePort& engine_;
  Kind awaited_ = Kind::None;
  int count_ = 0;
  Subscription outside_;
};

}  // namespace gomoku
