#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "tools/tuning/fit.hpp"

namespace gomoku::tuning {
namespace {

constexpr const char* kUsage =
    "Usage: wxgomoku-tune untrained > WEIGHTS\n"
    "       wxgomoku-tune play WEIGHTS GAME_COUNT NODES SEED > GAMES\n"
    "       wxgomoku-tune fit WEIGHTS PASSES < GAMES > NEW_WEIGHTS\n";

void playGames(const engine::Weights& weights, int count, std::uint64_t nodes, std::uint64_t seed) {
  engine::Engine player(weights);
  player.transpositions.resize(std::size_t{1} << 20U);
  engine::Random random(seed);
  for (int game = 0; game < count; ++game) {
    writeGame(std::cout, playAgainstItself(player, nodes, random));
  }
}

int run(const std::vector<std::string>& words) {
  if (words.size() == 1 && words[0] == "untrained") {
    std::cout << engine::weightsText(untrainedWeights());
  } else if (words.size() == 5 && words[0] == "play") {
    playGames(engine::readWeightsFile(words[1]), std::stoi(words[2]), std::stoull(words[3]),
              std::stoull(words[4]));
  } else if (words.size() == 3 && words[0] == "fit") {
    const engine::Weights start = engine::readWeightsFile(words[1]);
    std::cout << engine::weightsText(
        fit(start, readGames(std::cin), std::stoi(words[2]), std::cerr));
  } else {
    std::cerr << kUsage;
    return 2;
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace gomoku::tuning

int main(int count, char** arguments) {
  try {
    return gomoku::tuning::run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::cerr << "wxgomoku-tune: " << error.what() << '\n' << gomoku::tuning::kUsage;
    return EXIT_FAILURE;
  }
}
