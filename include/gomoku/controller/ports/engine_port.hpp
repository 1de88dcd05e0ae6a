#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gomoku/coach/examiner.hpp"
#include "gomoku/coach/hint.hpp"
#include "gomoku/controller/play/seats.hpp"
#include "gomoku/controller/ports/clock.hpp"
#include "gomoku/model/rules/position.hpp"

namespace gomoku {

/// The engine, at a distance. Each request replaces the one before. An answer comes later, on the
/// thread that asked, and may still come after its request was replaced or stopped. If the work
/// throws, `failed` is called in place of the answer.
class EnginePort {
 public:
  using MoveHandler = std::function<void(std::optional<Point>)>;
  using HintHandler = std::function<void(std::optional<Hint>)>;
  using AnalysisHandler = std::function<void(const engine::Analysis&)>;

  using Task = std::function<void()>;

  /// What a job has to work with.
  struct Worker {
    engine::Engine& engine;
    const engine::StopFlag* stop;
    /// Has a task run on the thread that asked, while the job goes on.
    std::function<void(Task)> post;
    /// The effort of a review for one position.
    std::uint64_t reviewNodes = Examiner::kUsualNodes;
  };

  /// It owns all that it reads, and returns what delivers its answer.
  using Job = std::function<Task(const Worker&)>;

  virtual ~EnginePort() = default;

  virtual void run(Job job, Task failed) = 0;

  virtual void findMove(const Position& position, const ComputerPlayer& player,
                        std::optional<Milliseconds> mostTime, MoveHandler done, Task failed) = 0;
  virtual void findHint(const Position& position, const std::optional<KnownWin>& known,
                        HintHandler done, Task failed) = 0;

  /// Reports the best few lines after each depth, until it is stopped or has decided them all.
  virtual void analyse(const Position& position, int lines, AnalysisHandler update,
                       Task failed) = 0;

  /// Returns at once.
  virtual void stop() = 0;
};

}  // namespace gomoku
