#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <string>

#include "gomoku/engine/openings.hpp"
#include "gomoku/records/saving.hpp"
#include "tools/puzzles/miner.hpp"
#include "tools/tuning/fit.hpp"
#include "tools/tuning/margin_tuner.hpp"

namespace gomoku::tuning {
namespace {

struct TuneRequest {
  std::string weights;
  int count = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  Variant variant;
};

void printGames(const TuneRequest& request) {
  engine::Engine player(engine::readWeightsFile(request.weights));
  engine::Random random(request.seed);
  for (int game = 0; game < request.count; ++game) {
    writeGame(std::cout,
              playOut({&player, &player}, randomOpening(player, random), request.nodes, &random));
  }
}

void printMargins(const TuneRequest& request) {
  engine::Random random(request.seed);
  tuneMargins(engine::readWeightsFile(request.weights), request.count, request.nodes, random,
              std::cout, std::cerr);
}

void printOpenings(const TuneRequest& request) {
  engine::Engine player(engine::readWeightsFile(request.weights));
  player.transpositions.resetFor(request.nodes);
  engine::Random random(request.seed);
  for (int line = 0; line < request.count; ++line) {
    const Position opening = engine::balancedOpening(player, request.variant, 3 + random.below(4),
                                                     {.nodes = request.nodes}, random);
    std::cout << writeMoveList(opening.moves()) << std::endl;
  }
}

void printPuzzles(const TuneRequest& request) {
  engine::Engine player;
  engine::Random random(request.seed);
  minePuzzles(player, request.count, random, std::cout, std::cerr);
}

int run(int count, char** arguments) {
  TuneRequest request;
  CLI::App app("Fits the engine's weights and margins to its own games.", "wxgomoku-tune");
  app.require_subcommand(1);
  app.add_subcommand("untrained", "Print the weights that learning begins with")->callback([] {
    std::cout << engine::weightsText(untrainedWeights());
  });
  const auto addPlaying = [&](const char* name, const char* help, auto* print) {
    CLI::App* const command = app.add_subcommand(name, help);
    command->add_option("WEIGHTS", request.weights)->required();
    command->add_option("COUNT", request.count)->required();
    command->add_option("NODES", request.nodes)->required();
    command->add_option("SEED", request.seed)->required();
    return command->callback([&request, print] { print(request); });
  };
  addPlaying("play", "Print games of the engine against itself", printGames);
  addPlaying("margins", "Print pairs of games, and log the margins that they favour", printMargins);
  CLI::App* const puzzles =
      app.add_subcommand("puzzles", "Print the course's puzzles, with more from so many games");
  puzzles->add_option("GAMES", request.count)->required();
  puzzles->add_option("SEED", request.seed)->required();
  puzzles->callback([&request] { printPuzzles(request); });
  addPlaying("openings", "Print balanced openings for a match", printOpenings)
      ->add_option_function<std::string>("--rule", [&](const std::string& keyword) {
        const auto rule = ruleWithKeyword(keyword);
        request.variant.rule = rule ? *rule : throw std::runtime_error("no such rule: " + keyword);
      });
  const auto addFitting = [&](const char* name, const char* help, auto* fit) {
    CLI::App* const command = app.add_subcommand(name, help);
    command->add_option("WEIGHTS", request.weights)->required();
    command->add_option("PASSES", request.count)->required();
    command->callback([&request, fit] {
      const engine::Weights start = engine::readWeightsFile(request.weights);
      std::cout << engine::weightsText(fit(start, readGames(std::cin), request.count, std::cerr));
    });
  };
  addFitting("fit", "Print weights with the network fitted to the games on standard input",
             fitNetwork);
  addFitting("fit-policy", "The same, for the linear policy", fitPolicy);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? EXIT_SUCCESS : 2;
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace gomoku::tuning

int main(int count, char** arguments) {
  try {
    return gomoku::tuning::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "wxgomoku-tune: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
