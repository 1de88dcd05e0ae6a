#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <string>
#include <thread>

#include "gomoku/records/saving.hpp"
#include "tools/puzzles/miner.hpp"
#include "tools/tuning/generation.hpp"
#include "tools/tuning/margin_tuner.hpp"

namespace gomoku::tuning {
namespace {

/// The tuner's subcommands, and the options that they read.
class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(1)->fallthrough();
    app_.option_defaults()->always_capture_default();
    app_.add_option("--weights", weightsFile_,
                    "The network to begin with; by default the shipped one");
    app_.add_option("--threads", threads_)->check(CLI::Range(1, 256));
    addPlay();
    addFit();
    addGeneration();
    addMargins();
    addOpenings();
    addPuzzles();
  }

  int run(int count, char** arguments) {
    generation_.program = std::filesystem::path(arguments[0]).replace_filename("pbrain-wxgomoku");
    try {
      app_.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? EXIT_SUCCESS : 2;
    }
    return EXIT_SUCCESS;
  }

 private:
  static CLI::Validator positive() {
    return CLI::Range(1, std::numeric_limits<int>::max()).description("");
  }

  engine::Weights weights() const {
    return weightsFile_ ? engine::readWeightsFile(*weightsFile_) : engine::shippedWeights();
  }

  const GenerationOptions& generation() {
    generation_.selfPlay.threads = generation_.training.threads = threads_;
    return generation_;
  }

  void addSelfPlayOptions(CLI::App& command) {
    SelfPlayOptions& options = generation_.selfPlay;
    command.add_option("--shards", options.shards, "How many files the set is to have")
        ->check(positive());
    command.add_option("--series", options.seriesPerShard, "Series of games in a file")
        ->check(positive());
    command.add_option("--nodes", options.nodes, "For a move")->check(positive());
  }

  void addTrainingOptions(CLI::App& command) {
    TrainingOptions& options = generation_.training;
    command.add_option("--passes", options.passes, "Over all the games")->check(positive());
    command.add_option("--rate", options.rate, "The learning rate at the start")
        ->check(CLI::Range(0.0, 0.1));
  }

  void addPlay() {
    CLI::App& command = *app_.add_subcommand("play", "Play the games that a set still lacks");
    command.add_option("SET", generation_.sets, "Its name")->required()->expected(1);
    addSelfPlayOptions(command);
    command.callback([this] {
      playShards(TuningFolder::fromEnvironment().games(generation_.sets[0]), weights(),
                 generation().selfPlay, std::cerr);
    });
  }

  void addFit() {
    CLI::App& command =
        *app_.add_subcommand("fit", "Print a network that is fitted to sets of games");
    command.add_option("SET", generation_.sets)->required();
    command.add_flag("--untrained", startsUntrained_, "Begin with noise, and not with a network");
    addTrainingOptions(command);
    command.callback([this] {
      const engine::Weights start = startsUntrained_ ? untrainedWeights() : weights();
      std::cout << engine::weightsText(fit(TuningFolder::fromEnvironment(), start, generation_.sets,
                                           generation().training, std::cerr));
    });
  }

  void addGeneration() {
    CLI::App& command = *app_.add_subcommand(
        "generation", "Play a set, fit a network, and match it against the old one");
    command.add_option("SET", generation_.sets, "The new set, and earlier ones to train on too")
        ->required();
    addSelfPlayOptions(command);
    addTrainingOptions(command);
    command.add_option("--time", generation_.milliseconds, "Milliseconds for a move of the match")
        ->check(positive());
    command.add_option("--games", generation_.mostGames, "The most that the match may take")
        ->check(positive());
    command.add_option("--sprt", generation_.sprtElo, "The gain in Elo that the match tests for")
        ->check(positive());
    command.callback([this] {
      runGeneration(TuningFolder::fromEnvironment(), weights(), generation(), std::cout, std::cerr);
    });
  }

  void addMargins() {
    CLI::App& command =
        *app_.add_subcommand("margins", "Print the search's margins as games move them");
    command.add_option("--pairs", margins_.pairs, "Pairs of games")->check(positive());
    command.add_option("--time", margins_.milliseconds, "Milliseconds for a move")
        ->check(positive());
    command.add_option("--seed", margins_.seed);
    command.callback([this] {
      margins_.threads = threads_;
      tuneMargins(weights(), margins_, std::cout, std::cerr);
    });
  }

  void addOpenings() {
    CLI::App& command = *app_.add_subcommand("openings", "Print balanced openings for a match");
    command.add_option("COUNT", count_)->required()->check(positive());
    command.add_option("SEED", seed_)->required();
    command.add_option("--nodes", openingNodes_, "For an opening")->check(positive());
    command.add_option("--rule", ruleKeyword_);
    command.callback([this] {
      const auto rule = ruleWithKeyword(ruleKeyword_);
      if (!rule) {
        throw std::runtime_error("no such rule: " + ruleKeyword_);
      }
      for (const Position& opening :
           matchOpenings(weights(), {.rule = *rule}, count_, openingNodes_, seed_)) {
        std::cout << writeMoveList(opening.moves()) << '\n';
      }
    });
  }

  void addPuzzles() {
    CLI::App& command =
        *app_.add_subcommand("puzzles", "Print the course's puzzles, with more from so many games");
    command.add_option("GAMES", count_)->required();
    command.add_option("SEED", seed_)->required();
    command.callback([this] {
      engine::Engine player(weights());
      engine::Random random(seed_);
      minePuzzles(player, count_, random, std::cout, std::cerr);
    });
  }

  CLI::App app_{
      "Fits the engine's network and margins to its own games, which it keeps under $GOMOKU_CACHE. "
      "Self-play and training go on where they were interrupted.",
      "wxgomoku-tune"};
  std::optional<std::string> weightsFile_;
  int threads_ = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  GenerationOptions generation_;
  bool startsUntrained_ = false;
  MarginOptions margins_;
  int count_ = 0;
  std::uint64_t seed_ = 0;
  std::uint64_t openingNodes_ = 50'000;
  std::string ruleKeyword_{traitsOf(Rule::Freestyle).keyword};
};

}  // namespace
}  // namespace gomoku::tuning

int main(int count, char** arguments) {
  try {
    return gomoku::tuning::CommandLine().run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "wxgomoku-tune: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
