#pragma once

#include <utility>
#include <vector>

#include "gomoku/controller/ports/engine_port.hpp"

namespace gomoku::test {

/// Keeps every request, so that a test can answer any of them at any time.
struct ManualEngine final : EnginePort {
  void run(Job next, Task failed) override {
    fail = std::move(failed);
    job = std::move(next);
    busy = true;
  }

  void findMove(const Position& /*position*/, const ComputerPlayer& player,
                std::optional<Milliseconds> mostTime, MoveHandler done, Task failed) override {
    fail = std::move(failed);
    lastTime = mostTime;
    moves.push_back(std::move(done));
    lastPlayer = player;
    busy = true;
  }

  void findHint(const Position& /*position*/, const std::optional<KnownWin>& /*known*/,
                HintHandler done, Task failed) override {
    fail = std::move(failed);
    hints.push_back(std::move(done));
    busy = true;
  }

  void analyse(const Position& /*position*/, int /*lines*/, AnalysisHandler update,
               Task failed) override {
    fail = std::move(failed);
    analyses.push_back(std::move(update));
    busy = true;
  }

  void stop() override {
    busy = false;
    job = nullptr;
  }

  /// Has the real engine do the job that is waiting, if there is one.
  void finishJob(const engine::StopFlag* stop = nullptr) {
    // A tenth of the usual effort finds the same in the short games of the tests.
    constexpr std::uint64_t kNodesOfQuickReview = 20'000;
    static engine::Engine real;
    if (const Job next = std::exchange(job, nullptr)) {
      busy = false;
      next({real, stop, [](const Task& task) { task(); }, kNodesOfQuickReview})();
    }
  }

  /// The same, and then any jobs that follow from it.
  void finishJobs(const engine::StopFlag* stop = nullptr) {
    while (job) {
      finishJob(stop);
    }
  }

  /// Answers the newest request for a move.
  void reply(std::optional<Point> point) {
    busy = false;
    const MoveHandler done = moves.at(moves.size() - 1);
    done(point);
  }

  std::vector<MoveHandler> moves;
  std::vector<HintHandler> hints;
  std::vector<AnalysisHandler> analyses;
  Job job;
  /// Reports that the newest request has thrown.
  Task fail;
  ComputerPlayer lastPlayer;
  std::optional<Milliseconds> lastTime;
  bool busy = false;
};

}  // namespace gomoku::test
