#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "gomoku/controller/ports/clock.hpp"
#include "gomoku/controller/settings/engine_list.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku {

enum class EngineFault : std::uint8_t {
  NotStarted,
  Crashed,
  Silent,
  Floods,
  ReportsError,
  IllegalMove,
  NoAnalysis,
  /// It is known to take stones only by turns, and those of the position do not alternate.
  MisreadsPosition
};

struct EngineFailure {
  EngineFault fault;
  /// What the engine itself has said about it, in UTF-8.
  std::string words;

  friend bool operator==(const EngineFailure&, const EngineFailure&) = default;
};

/// One question for an outside engine. Its handlers are called later, from the event loop.
struct OutsideRequest {
  using Answer = std::variant<Point, EngineFailure>;

  Position position;
  /// Nothing for an analysis, which need never end.
  std::optional<Milliseconds> time;
  /// How many lines an analysis is to have.
  int lines = 1;
  /// Called once, with a legal point or the reason for none.
  std::function<void(Answer)> done;
  std::function<void(const engine::Analysis&)> update;
  /// Called whenever EngineProcess::isLoading() has changed.
  std::function<void()> loadingChanged;
};

/// An outside engine's program. It starts at the first request, and then serves one request after
/// another until this is destroyed. After a failure the next request starts it again.
class EngineProcess {
 public:
  virtual ~EngineProcess() = default;

  /// Replaces any earlier request.
  virtual void ask(OutsideRequest request) = 0;
  virtual void withdraw() = 0;

  /// A request is waiting for a program that is slow to start. That wait has no limit.
  virtual bool isLoading() const = 0;
};

using CreateEngineProcess = std::function<std::shared_ptr<EngineProcess>(const OutsideEngine&)>;

}  // namespace gomoku
