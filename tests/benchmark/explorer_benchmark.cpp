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

double slowestSort(GamesInput& games) {
  double slowest = 0;
  for (int column = 0; column <= static_cast<int>(GameColumn::File); ++column) {
    games.setOrder({.column = static_cast<GameColumn>(column), .isDescending = true});
    slowest = std::max(slowest, secondsFor([&] { games.refresh(); }));
  }
  return slowest;
}

/// As a name is typed, letter by letter.
double slowestFilter(GamesInput& games) {
  double slowest = 0;
  for (const char* const typed : {"b", "bo", "bob", "a", "ann 1", "ann 12", ""}) {
    games.setFilter({.player = typed});
    slowest = std::max(slowest, secondsFor([&] { games.refresh(); }));
  }
  return slowest;
}

void timeCollection(int count) {
  std::mt19937 random(1);
  test::Machine desk;
  Controller controller(desk.services());
  const ViewLinks links = controller.links();
  std::string& text = desk.files.contents["games"];
  for (int number = 0; number < count; ++number) {
    GameTree game;
    game.editInfo() = {
        "Ann " + std::to_string(number % 20'011), "Bob",
        std::to_string(1990 + number % 37) + "-12-" + std::to_string(1 + number % 29)};
    for (const Point point : randomMoves(random)) {
      const NodeId node = game.addChild(game.nodeCount() - 1);
      game.setMove(node, {node % 2 == 1 ? Stone::Black : Stone::White, point});
    }
    text += writeSgf(game);
  }
  desk.window.record = "games";
  links.games.askAndListFile();
  // Only what the window's thread does is counted as a pause.
  double longestPause = 0;
  const double reading = secondsFor([&] {
    while (desk.librarian.job) {
      desk.librarian.finishJob();
      longestPause = std::max(longestPause, secondsFor([&] { links.games.refresh(); }));
    }
  });
  desk.files.contents.clear();
  std::printf("%d games: read in %.1f s; the slowest, in ms: batch %.0f, sort %.0f, filter %.0f, ",
              count, reading, longestPause * 1000, slowestSort(links.games) * 1000,
              slowestFilter(links.games) * 1000);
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
  std::printf("position %.0f (%zu rows in all); %s\n", slowest * 1000, rows, peakMemory().c_str());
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
