#pragma once

#include <cstdint>
#include <functional>

#include "gomoku/controller/ports/engine_port.hpp"

namespace gomoku {

/// Has at most one request with the engine, and drops the answer to any other.
class EngineRequests {
 public:
  enum class Kind : std::uint8_t { None, Move, Hint };

  explicit EngineRequests(EnginePort& engine) : engine_(engine) {}
  EngineRequests(const EngineRequests&) = delete;
  EngineRequests& operator=(const EngineRequests&) = delete;
  ~EngineRequests() { cancel(); }

  Kind awaited() const { return awaited_; }

  void findMove(const Position& position, const ComputerPlayer& player,
                EnginePort::MoveHandler done) {
    engine_.findMove(position, player, unlessStale(Kind::Move, std::move(done)));
  }

  void findHint(const Position& position, EnginePort::HintHandler done) {
    engine_.findHint(position, unlessStale(Kind::Hint, std::move(done)));
  }

  void cancel() {
    if (awaited_ != Kind::None) {
      awaited_ = Kind::None;
      engine_.stop();
    }
  }

 private:
  template <typename Answer>
  std::function<void(Answer)> unlessStale(Kind kind, std::function<void(Answer)> done) {
    awaited_ = kind;
    return [this, request = ++count_, done = std::move(done)](Answer answer) {
      if (request == count_ && awaited_ != Kind::None) {
        awaited_ = Kind::None;
        done(answer);
      }
    };
  }

  EnginePort& engine_;
  Kind awaited_ = Kind::None;
  int count_ = 0;
};

}  // namespace gomoku
