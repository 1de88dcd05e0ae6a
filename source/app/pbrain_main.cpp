#include <CLI/CLI.hpp>
#include <chrono>
#include <cstdlib>
#include <iostream>

#include "gomoku/engine/bench.hpp"
#include "gomoku/engine/levels.hpp"
#include "gomoku/gomocup/command_loop.hpp"
#include "gomoku/gomocup/search_settings.hpp"

namespace gomoku::gomocup {
namespace {

void printBench(const BrainOptions& options) {
  engine::Engine player(options.weights);
  player.margins = options.margins;
  engine::bench(player, 1);
  const auto start = std::chrono::steady_clock::now();
  const std::uint64_t nodes = engine::bench(player, engine::kBenchDepth);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  std::cout << "Nodes: " << nodes << "\nNodes/second: "
            << static_cast<std::uint64_t>(static_cast<double>(nodes) / time.count()) << '\n';
}

void run(int count, char** arguments) {
  BrainOptions options;
  std::optional<std::string> weights;
  CLI::App app("Speaks the Gomocup protocol on standard input and output.", "pbrain-wxgomoku");
  app.option_defaults()->take_last();
  app.set_version_flag("--version", "pbrain-wxgomoku " GOMOKU_VERSION);
  app.add_option("--level", options.level, "Play as this level does, and ignore the clock")
      ->check(CLI::IsMember(engine::allLevels()));
  app.add_option("--seed", options.seed, "Vary a level's moves, and fix Swap2's openings")
      ->check(CLI::Range(0, engine::kMaxSeed));
  app.add_option("--weights", weights, "A file from the tuner");
  std::vector<std::string> margins;
  app.add_option("--margins", margins, "From the tuner, as NAME=VALUE,...")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->take_all();
  app.add_option_function<std::string>("--instructions", engine::useInstructionSet,
                                       "The vector instructions to use; the first by default")
      ->transform(CLI::IsMember(engine::instructionSets(), CLI::ignore_case));
  app.add_flag("--force-utf8")->description("Does nothing; some managers pass it to every engine");
  const CLI::App* const bench =
      app.add_subcommand("bench", "Count the nodes of a fixed search")->fallthrough();
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return;
  }
  if (weights) {
    options.weights = engine::readWeightsFile(*weights);
  }
  for (const std::string& margin : margins) {
    setMargin(options.margins, margin);
  }
  if (bench->parsed()) {
    printBench(options);
  } else {
    Brain brain(options);
    runCommandLoop(brain, std::cin, std::cout);
  }
}

}  // namespace
}  // namespace gomoku::gomocup

int main(int count, char** arguments) {
  try {
    gomoku::gomocup::run(count, arguments);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "pbrain-wxgomoku: " << error.what() << "\nUsage: pbrain-wxgomoku --help\n";
    return EXIT_FAILURE;
  }
}
