#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

#include "gomoku/records/saving.hpp"

namespace {

using namespace gomoku;

/// Like an opening book: short branches off earlier lines, with a label on every fourth node.
std::string treeOf(int nodeCount) {
  std::mt19937 random(1);
  GameTree game;
  NodeId node = GameTree::kRoot;
  for (int count = 1; count < nodeCount; ++count) {
    node = game.addChild(count % 5 == 0 ? static_cast<NodeId>(random() % count) : node);
    const Point point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)};
    game.setMove(node, {count % 2 == 0 ? Stone::White : Stone::Black, point});
    if (count % 4 == 0) {
      game.editNotes(node).labels = {{point, "黑勝"}};
    }
  }
  return writeSgf(game);
}

/// A national database: games of 60 moves, with names and a date.
std::string collectionOf(int gameCount) {
  std::mt19937 random(1);
  std::vector<Point> order = Board().points();
  std::string text;
  for (int number = 0; number < gameCount; ++number) {
    std::ranges::shuffle(order, random);
    GameTree game;
    game.editInfo() = {"棋手" + std::to_string(number % 977),
                       "Player " + std::to_string(number % 991), "2026-12-25"};
    for (NodeId node = 0; node < 60; ++node) {
      game.setMove(game.addChild(node), {node % 2 == 0 ? Stone::Black : Stone::White, order[node]});
    }
    text += writeSgf(game);
  }
  return text;
}

/// Until the last game of the file is ready to be shown.
void timeReading(const char* name, const std::string& bytes) {
  const char* result = "opened";
  std::vector<double> times;
  for (int repeat = 0; repeat < 5; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    try {
      const Record record({bytes});
      record.game(record.gameCount() - 1);
    } catch (const RecordError&) {
      result = "refused";
    }
    times.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
  }
  std::ranges::sort(times);
  const double megabytes = static_cast<double>(bytes.size()) / (1 << 20);
  std::printf("%-15s %5.1f MB %-7s in %6.1f ms, %4.1f ms a MB\n", name, megabytes, result, times[2],
              times[2] / megabytes);
}

}  // namespace

/// Times the reading of trees and collections of doubling size, and the refusal of records over the
/// limits.
int main() {
  for (const int nodeCount : {150'000, 300'000, 600'000, 1'200'000}) {
    timeReading("tree", treeOf(nodeCount));
  }
  for (const int gameCount : {50'000, 100'000, 200'000}) {
    timeReading("collection", collectionOf(gameCount));
  }
  timeReading("too many nodes", treeOf(GameSizeLimits().nodes + 1));
  timeReading("too deep", "(;C[]" + std::string(std::size_t{64} << 20U, '('));
  return 0;
}
