#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "gomoku/controller/ports/engine_port.hpp"

namespace gomoku {

/// Runs the engine on a worker thread. Neither exists until the first request.
class EngineThread final : public EnginePort {
 public:
  /// `post` is called on the worker, and has its task run on the thread that asked. A move takes at
  /// least `leastMoveTime`.
  EngineThread(std::function<void(Task)> post, std::chrono::milliseconds leastMoveTime);
  EngineThread(const EngineThread&) = delete;
  EngineThread& operator=(const EngineThread&) = delete;
  ~EngineThread() override;

  void run(Job job, Task failed) override;
  void findMove(const Position& position, const ComputerPlayer& computer,
                std::optional<Milliseconds> mostTime, MoveHandler done, Task failed) override;
  void findHint(const Position& position, const std::optional<KnownWin>& known, HintHandler done,
                Task failed) override;
  void analyse(const Position& position, int lines, AnalysisHandler update, Task failed) override;
  void stop() override;

 private:
  struct Request {
    Job job;
    Task failed;
    Instant notBefore;
  };

  void submit(Request request);
  void work();

  std::function<void(Task)> post_;
  std::chrono::milliseconds leastMoveTime_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Request> waiting_;
  bool quitting_ = false;
  /// For the job in hand. Written under the mutex; the search reads it without.
  std::atomic<bool> stopped_ = false;
  std::thread worker_;
};

}  // namespace gomoku
