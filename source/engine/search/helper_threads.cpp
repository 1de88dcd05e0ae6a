#include "engine/search/helper_threads.hpp"

#include <thread>

#include "engine/search/root_search.hpp"

namespace gomoku::engine {

class HelperThreads::Helper {
 public:
  Helper(Engine& engine, const Position& position, const std::vector<RatedMove>& moves,
         const SearchOptions& options, int number)
      : board_(position),
        evaluator_(engine.network),
        search_(engine, evaluator_, board_, counter_),
        root_(search_, moves, options),
        thread_([this, number] { work(number); }) {}
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  ~Helper() {
    stop();
    thread_.join();
  }

  void stop() { stop_ = true; }
  std::uint64_t nodes() const { return counter_.nodes(); }

 private:
  void work(int number) {
    // Half of them skip every other depth, so that they do not all move in step.
    for (int depth = 1; depth < SearchLimits().depth && !counter_.isStopped();
         depth += 1 + number % 2) {
      root_.searchRound(depth);
    }
  }

  StopFlag stop_ = false;
  NodeCounter counter_{{.stop = &stop_}};
  SearchBoard board_;
  Evaluator evaluator_;
  Search search_;
  RootSearch root_;
  std::thread thread_;
};

HelperThreads::HelperThreads(Engine& engine, const Position& position,
                             const std::vector<RatedMove>& moves, const SearchOptions& options) {
  for (int number = 1; number < options.threads && moves.size() > 1; ++number) {
    helpers_.push_back(std::make_unique<Helper>(engine, position, moves, options, number));
  }
}

HelperThreads::~HelperThreads() {
  // With more threads than cores, each join would otherwise wait behind those still searching.
  for (const auto& helper : helpers_) {
    helper->stop();
  }
}

std::uint64_t HelperThreads::nodes() const {
  std::uint64_t sum = 0;
  for (const auto& helper : helpers_) {
    sum += helper->nodes();
  }
  return sum;
}

}  // namespace gomoku::engine
