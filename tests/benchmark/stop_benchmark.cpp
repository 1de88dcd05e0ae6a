#include <algorithm>
#include <cstdio>
#include <memory>
#include <vector>

#include "gomoku/platform/engine_thread.hpp"

/// Times how long the top level takes to stop and end its thread, from its first moment on.
int main() {
  using namespace gomoku;
  using std::chrono::steady_clock;
  for (const Rule rule : {Rule::Renju, Rule::Standard, Rule::Freestyle}) {
    Position position({rule, Board::kClassicSize});
    position.play({0, 0});
    std::vector<double> times;
    for (int round = 0; round < 25; ++round) {
      auto engine = std::make_unique<EngineThread>([](const EngineThread::Task&) {},
                                                   std::chrono::milliseconds(0));
      engine->findMove(position, {.level = engine::kTopLevel}, std::nullopt,
                       [](std::optional<Point>) {}, {});
      std::this_thread::sleep_for(std::chrono::milliseconds(5 + round * round / 2));
      const auto start = steady_clock::now();
      engine.reset();
      times.push_back(
          std::chrono::duration<double, std::milli>(steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    std::printf("stopping under %s: median %.1f ms, worst %.1f ms\n", traitsOf(rule).keyword.data(),
                times[times.size() / 2], times.back());
  }
  return 0;
}
