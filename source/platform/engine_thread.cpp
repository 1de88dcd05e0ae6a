#include "gomoku/platform/engine_thread.hpp"

#include <memory>
#include <utility>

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

void EngineThread::findMove(const Position& position, const ComputerPlayer& computer,
                            MoveHandler done) {
  const auto think = [this, position, computer, done = std::move(done)](engine::Engine& player) {
    const auto move =
        engine::moveAtLevel(player, position, computer.level, computer.seed, &stopped_);
    return Task([done, move] { done(move); });
  };
  submit({think, std::chrono::steady_clock::now() + leastMoveTime_});
}

void EngineThread::findHint(const Position& position, HintHandler done) {
  const auto think = [this, position, done = std::move(done)](engine::Engine& player) {
    return Task([done, hint = gomoku::findHint(player, position, &stopped_)] { done(hint); });
  };
  submit({think, std::chrono::steady_clock::now()});
}

void EngineThread::analyse(const Position& position, int lines, AnalysisHandler update) {
  const auto report = [this, update = std::move(update)](const engine::Analysis& analysis) {
    if (!stopped_) {
      post_([update, analysis] { update(analysis); });
    }
  };
  const auto think = [this, position, lines, report](engine::Engine& player) {
    constexpr std::size_t kTableBytes = std::size_t{32} << 20U;
    player.transpositions.resize(kTableBytes);
    player.bestMove(position, {.stop = &stopped_}, {.lines = lines, .listener = report});
    return Task([] {});
  };
  submit({think, std::chrono::steady_clock::now()});
}

void EngineThread::stop() {
  const std::scoped_lock lock(mutex_);
  waiting_.reset();
  stopped_ = true;
  changed_.notify_one();
}

void EngineThread::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  waiting_ = std::move(job);
  stopped_ = true;
  changed_.notify_one();
  if (!worker_.joinable()) {
    worker_ = std::thread(&EngineThread::work, this);
  }
}

void EngineThread::work() {
  const auto player = std::make_unique<engine::Engine>();
  std::unique_lock lock(mutex_);
  while (!quitting_) {
    const std::optional<Job> job = std::exchange(waiting_, std::nullopt);
    if (!job) {
      changed_.wait(lock);
      continue;
    }
    stopped_ = false;
    lock.unlock();
    Task deliver = job->think(*player);
    lock.lock();
    if (!changed_.wait_until(lock, job->notBefore, [this] { return stopped_.load(); })) {
      post_(std::move(deliver));
    }
  }
}

}  // namespace gomoku
