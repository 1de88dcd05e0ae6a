#include "gomoku/platform/engine_thread.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "gomoku/coach/analysis.hpp"
#include "gomoku/coach/hint.hpp"
#include "gomoku/engine/levels.hpp"

namespace gomoku {

EngineThread::EngineThread(std::function<void(Task)> post, std::chrono::milliseconds leastMoveTime)
    : post_(std::move(post)), leastMoveTime_(leastMoveTime) {}

EngineThread::~EngineThread() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  stop();
  if (worker_.joinable()) {
    worker_.join();
  }
}

void EngineThread::run(Job job, Task failed) {
  submit({std::move(job), std::move(failed), std::chrono::steady_clock::now()});
}

void EngineThread::findMove(const Position& position, const ComputerPlayer& computer,
                            std::optional<Milliseconds> mostTime, MoveHandler done, Task failed) {
  const Instant now = std::chrono::steady_clock::now();
  const auto deadline = mostTime ? std::optional(now + *mostTime) : std::nullopt;
  const auto think = [position, computer, deadline, done = std::move(done)](const Worker& worker) {
    const auto move = engine::moveAtLevel(worker.engine, position, computer.level, computer.seed,
                                          {.deadline = deadline, .stop = worker.stop});
    return Task([done, move] { done(move); });
  };
  submit({think, std::move(failed),
          now + std::min(leastMoveTime_, mostTime.value_or(leastMoveTime_))});
}

void EngineThread::findHint(const Position& position, const std::optional<KnownWin>& known,
                            HintHandler done, Task failed) {
  const auto think = [position, known, done = std::move(done)](const Worker& worker) {
    return [done, hint = gomoku::findHint(worker.engine, position, known, worker.stop)] {
      done(hint);
    };
  };
  run(think, std::move(failed));
}

void EngineThread::analyse(const Position& position, int lines, AnalysisHandler update,
                           Task failed) {
  const auto think = [position, lines, update = std::move(update)](const Worker& worker) {
    const auto report = [&](const engine::Analysis& analysis) {
      worker.post([update, analysis] { update(analysis); });
    };
    constexpr std::size_t kTableBytes = std::size_t{32} << 20U;
    worker.engine.transpositions.resize(kTableBytes);
    analysePosition(worker.engine, position, lines, worker.stop, report);
    return [] {};
  };
  run(think, std::move(failed));
}

void EngineThread::stop() {
  const std::scoped_lock lock(mutex_);
  waiting_.reset();
  stopped_ = true;
  changed_.notify_one();
}

void EngineThread::submit(Request request) {
  const std::scoped_lock lock(mutex_);
  waiting_ = std::move(request);
  stopped_ = true;
  changed_.notify_one();
  if (!worker_.joinable()) {
    worker_ = std::thread(&EngineThread::work, this);
  }
}

void EngineThread::work() {
  std::unique_ptr<engine::Engine> player;
  const auto postUnlessStopped = [this](Task task) {
    if (!stopped_) {
      post_(std::move(task));
    }
  };
  std::unique_lock lock(mutex_);
  while (!quitting_) {
    const std::optional<Request> request = std::exchange(waiting_, std::nullopt);
    if (!request) {
      changed_.wait(lock);
      continue;
    }
    stopped_ = false;
    lock.unlock();
    Task deliver;
    try {
      if (!player) {
        player = std::make_unique<engine::Engine>();
      }
      deliver = request->job({*player, &stopped_, postUnlessStopped});
    } catch (const std::exception&) {
      // The engine may have been left in mid-search, so the next request gets a new one.
      player.reset();
      deliver = request->failed;
    }
    lock.lock();
    if (!changed_.wait_until(lock, request->notBefore, [this] { return stopped_.load(); })) {
      post_(std::move(deliver));
    }
  }
}

}  // namespace gomoku
