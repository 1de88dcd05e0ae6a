#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <span>

#include "gomoku/engine/bench.hpp"
#include "gomoku/gomocup/command_loop.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/model/rules/opponent.hpp"

namespace gomoku::gomocup {
namespace {

constexpr const char* kUsage =
    "Usage: pbrain-wxgomoku [--level 1..5] [--seed NUMBER] [--weights FILE] [bench]\n"
    "Speaks the Gomocup protocol on standard input and output. A level ignores the clock.\n";

int numberBetween(const std::string& word, int least, int most) {
  const auto number = parseInteger(word);
  if (!number || *number < least || *number > most) {
    throw std::runtime_error(word + " is not a number from " + std::to_string(least) + " to " +
                             std::to_string(most));
  }
  return *number;
}

BrainOptions optionsIn(std::span<const std::string> words) {
  BrainOptions options;
  for (; !words.empty(); words = words.subspan(2)) {
    const std::string value = words.size() > 1 ? words[1] : "nothing";
    if (words[0] == "--level") {
      options.level = numberBetween(value, 1, Opponent::kLevels);
    } else if (words[0] == "--seed") {
      options.seed = numberBetween(value, 0, Opponent::kMostSeed);
    } else if (words[0] == "--weights" && words.size() > 1) {
      options.weights = engine::readWeightsFile(value);
    } else {
      throw std::runtime_error("cannot use " + words[0]);
    }
  }
  return options;
}

void printBench(const engine::Weights& weights) {
  constexpr int kDepth = 16;
  engine::Engine player(weights);
  engine::bench(player, 1);
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t nodes = engine::bench(player, kDepth);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  std::cout << "Nodes: " << nodes << "\nNodes/second: "
            << static_cast<std::uint64_t>(static_cast<double>(nodes) / time.count()) << '\n';
}

void run(std::vector<std::string> words) {
  if (std::ranges::count(words, "--help") != 0) {
    std::cout << kUsage;
  } else if (std::ranges::count(words, "--version") != 0) {
    std::cout << "pbrain-wxgomoku " GOMOKU_VERSION "\n";
  } else if (std::erase(words, "bench") != 0) {
    printBench(optionsIn(words).weights);
  } else {
    Brain brain(optionsIn(words));
    runCommandLoop(brain, std::cin, std::cout);
  }
}

}  // namespace
}  // namespace gomoku::gomocup

int main(int count, char** arguments) {
  try {
    gomoku::gomocup::run({arguments + 1, arguments + count});
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "pbrain-wxgomoku: " << error.what() << '\n' << gomoku::gomocup::kUsage;
    return EXIT_FAILURE;
  }
}
