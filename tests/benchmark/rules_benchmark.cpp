#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>
#include <vector>

#include "gomoku/model/rules/rule.hpp"

/// Times the search for all forbidden points on boards crowded with black stones.
int main() {
  using namespace gomoku;
  constexpr int kBoards = 500;
  constexpr int kRepeats = 20;
  std::mt19937 random(1);
  std::vector<double> times;
  std::size_t found = 0;
  for (int round = 0; round < kBoards; ++round) {
    Board board;
    std::vector<Point> order = board.points();
    std::ranges::shuffle(order, random);
    for (int stone = 0; stone < 60 + round % 90; ++stone) {
      board.set(order[stone], stone % 3 == 0 ? Stone::White : Stone::Black);
    }
    const auto start = std::chrono::steady_clock::now();
    for (int repeat = 0; repeat < kRepeats; ++repeat) {
      found += forbiddenPoints(board, Rule::Renju).size();
    }
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    times.push_back(spent.count() / kRepeats);
  }
  std::ranges::sort(times);
  std::printf("all forbidden points (%zu a board): median %.3f ms, worst %.3f ms\n",
              found / kBoards / kRepeats, times[times.size() / 2], times.back());
  return 0;
}
