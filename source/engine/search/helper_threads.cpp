#include "engine/search/helper_threads.hpp"

#include <algorithm>
#include <future>

#include "engine/search/root_search.hpp"

namespace gomoku::engine {

struct HelperThreads::Helper {
  explicit Helper(const StopFlag& stop) : counter({.stop = &stop}) {}

  NodeCounter counter;
  /// Its destructor waits for the thread.
  std::future<ThreadResult> result;
};

HelperThreads::HelperThreads(Engine& engine, const Position& position,
                             const std::vector<RatedMove>& moves, const SearchOptions& options,
                             int mostDepth) {
  const auto work = [&, mostDepth](int number, NodeCounter& counter) {
    const auto board = std::make_unique<SearchBoard>(position);
    Evaluator evaluator(engine.network);
    Search search(engine, evaluator, engine.histories[number], *board, counter);
    RootSearch root(search, moves, options);
    int completedDepth = 0;
    // Half of the helpers skip every other depth, so that the threads do not all move in step.
    for (int depth = 1; depth <= mostDepth && !counter.isStopped(); depth += 1 + number % 2) {
      root.searchIteration(depth);
      completedDepth = counter.isStopped() ? completedDepth : depth;
    }
    return ThreadResult{root.bestLine(), completedDepth};
  };
  try {
    for (int number = 1; number < options.threads && moves.size() > 1; ++number) {
      Helper& helper = *helpers_.emplace_back(std::make_unique<Helper>(stop_));
      helper.result = std::async(std::launch::async, work, number, std::ref(helper.counter));
    }
  } catch (...) {
    // Those that have started would otherwise be waited for without end.
    stop_ = true;
    throw;
  }
}

HelperThreads::~HelperThreads() {
  stop_ = true;
}

std::uint64_t HelperThreads::nodes() const {
  std::uint64_t sum = 0;
  for (const auto& helper : helpers_) {
    sum += helper->counter.nodes();
  }
  return sum;
}

std::vector<ThreadResult> HelperThreads::finish() {
  stop_ = true;
  std::vector<ThreadResult> results;
  for (const auto& helper : helpers_) {
    if (ThreadResult result = helper->result.get(); result.depth > 0) {
      results.push_back(std::move(result));
    }
  }
  return results;
}

const ThreadResult& electedResult(std::span<const ThreadResult> results) {
  const auto scoreOf = [](const ThreadResult& result) { return result.line.score; };
  const ThreadResult& highest = *std::ranges::max_element(results, {}, scoreOf);
  const ThreadResult& lowest = *std::ranges::min_element(results, {}, scoreOf);
  if (isWin(scoreOf(highest))) {
    return highest;
  }
  if (isLoss(scoreOf(lowest))) {
    return lowest;
  }
  const Score baseline = scoreOf(lowest) - kScorePerLogit;
  const auto rank = [&](const ThreadResult& candidate) {
    int votes = 0;
    for (const ThreadResult& voter : results) {
      if (voter.line.moves[0] == candidate.line.moves[0]) {
        votes += (scoreOf(voter) - baseline) * voter.depth;
      }
    }
    return std::pair(votes, candidate.depth);
  };
  return *std::ranges::max_element(results, {}, rank);
}

}  // namespace gomoku::engine
