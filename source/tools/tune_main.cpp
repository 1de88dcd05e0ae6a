#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <string>

#include "tools/tuning/fit.hpp"

namespace gomoku::tuning {
namespace {

void playGames(const engine::Weights& weights, int count, std::uint64_t nodes, std::uint64_t seed) {
  engine::Engine player(weights);
  player.transpositions.resize(std::size_t{1} << 20U);
  engine::Random random(seed);
  for (int game = 0; game < count; ++game) {
    writeGame(std::cout, playAgainstItself(player, nodes, random));
  }
}

int run(int count, char** arguments) {
  std::string weights;
  int games = 0;
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  int passes = 0;
  CLI::App app("Fits the engine's weights to its own games.", "wxgomoku-tune");
  app.require_subcommand(1);
  app.add_subcommand("untrained", "Print the weights that learning begins with")->callback([] {
    std::cout << engine::weightsText(untrainedWeights());
  });
  CLI::App* const play = app.add_subcommand("play", "Print games of the engine against itself");
  play->add_option("WEIGHTS", weights)->required();
  play->add_option("GAME_COUNT", games)->required();
  play->add_option("NODES", nodes)->required();
  play->add_option("SEED", seed)->required();
  play->callback([&] { playGames(engine::readWeightsFile(weights), games, nodes, seed); });
  CLI::App* const learn =
      app.add_subcommand("fit", "Print weights fitted to the games on standard input");
  learn->add_option("WEIGHTS", weights)->required();
  learn->add_option("PASSES", passes)->required();
  learn->callback([&] {
    const engine::Weights start = engine::readWeightsFile(weights);
    std::cout << engine::weightsText(fit(start, readGames(std::cin), passes, std::cerr));
  });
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
