#include <algorithm>
#include <chrono>
#include <cstdio>
#include <random>

#include "gomoku/records/record.hpp"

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

void timeReading(const char* name, const std::string& bytes) {
  const Transcoder none = [](std::string_view, std::string_view) { return std::nullopt; };
  const char* result = "opened";
  std::vector<double> times;
  for (int repeat = 0; repeat < 5; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    try {
      readRecord(bytes, none);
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

/// Times the reading of trees of doubling size, and the refusal of records over the limits.
int main() {
  for (const int nodeCount : {150'000, 300'000, 600'000, 1'200'000}) {
    timeReading("tree", treeOf(nodeCount));
  }
  timeReading("too many nodes", treeOf(kMaxRecordNodes + 1));
  timeReading("too deep", "(;C[]" + std::string(kMaxRecordBytes - 5, '('));
  timeReading("too large", std::string(kMaxRecordBytes + 1, ' '));
  return 0;
}
