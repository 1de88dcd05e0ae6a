#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <random>

#include "gomoku/controller/controller.hpp"
#include "gomoku/records/saving.hpp"
#include "support/machine.hpp"

namespace {

using namespace gomoku;

template <typename Work>
double secondsFor(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Every game begins in the centre, so that the first positions are found in all of them.
std::vector<Point> randomMoves(std::mt19937& random) {
  std::vector<Point> order = Board().points();
  std::ranges::shuffle(order, random);
  std::iter_swap(order.begin(), std::ranges::find(order, Board().centre()));
  order.resize(60);
  return order;
}

std::string peakMemory() {
  std::ifstream status("/proc/self/status");
  std::string line;
  while (std::getline(status, line) && !line.starts_with("VmHWM")) {
  }
  return line;
}

void timeCollection(int count) {
  std::mt19937 random(1);
  test::Machine desk;
  Controller controller(desk.services());
  const ViewLinks links = controller.links();
  std::string& text = desk.files.contents["games"];
  for (int number = 0; number < count; ++number) {
    GameTree game;
    game.editInfo() = {"Ann " + std::to_string(number % 977), "Bob", "2026-12-25"};
    for (const Point point : randomMoves(random)) {
      const NodeId node = game.addChild(game.nodeCount() - 1);
      game.setMove(node, {node % 2 == 1 ? Stone::Black : Stone::White, point});
    }
    text += writeSgf(game);
  }
  const double listing = secondsFor([&] {
    desk.window.record = "games";
    links.games.askAndListFile();
    links.games.refresh();
  });
  desk.files.contents.clear();
  const double indexing = secondsFor([&] { desk.librarian.finishJobs(); });
  random.seed(1);
  links.games.setFilter({.byPosition = true});
  double slowest = 0;
  std::size_t rows = 0;
  for (const Point point : randomMoves(random)) {
    slowest = std::max(slowest, secondsFor([&] { links.games.refresh(); }));
    rows += links.games.explorer().findings().rows.size();
    links.board.select(point);
    controller.execute(Command::Place);
  }
  std::printf(
      "%7d games: list %.2f s, index %.1f s, slowest of 60 positions %.1f ms (%zu rows), %s\n",
      count, listing, indexing, slowest * 1000, rows, peakMemory().c_str());
}

void timeLibrary(NodeId nodeCount) {
  std::mt19937 random(1);
  GameTree tree;
  for (NodeId node = GameTree::kRoot; tree.nodeCount() < nodeCount;) {
    node = tree.addChild(
        tree.nodeCount() % 5 == 0 ? static_cast<NodeId>(random() % tree.nodeCount()) : node);
    tree.setMove(node, {Stone::Black,
                        Point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)}});
  }
  const std::string bytes = formatWithKeyword("lib")->write(tree, {});
  std::printf("A library of %u nodes: %.2f s\n", nodeCount,
              secondsFor([&] { Record({bytes}).game(0); }));
}

}  // namespace

int main() {
  timeLibrary(1'000'000);
  for (const int count : {50'000, 100'000, 200'000}) {
    timeCollection(count);
  }
  return 0;
}
