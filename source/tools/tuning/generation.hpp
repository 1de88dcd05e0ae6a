#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

#include "tools/tuning/games/game_store.hpp"
#include "tools/tuning/training/trainer.hpp"

namespace gomoku::tuning {

/// Where the tuner keeps its games, checkpoints and networks, outside the checkout.
class TuningFolder {
 public:
  /// The folder `tuning` in the project's cache, as packaging/cache.sh finds that.
  static TuningFolder fromEnvironment();

  explicit TuningFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::filesystem::path games(const std::string& set) const { return folder_ / "games" / set; }
  std::filesystem::path checkpoints() const { return folder_ / "checkpoints"; }
  std::filesystem::path network(const std::string& name) const {
    return folder_ / "networks" / (name + ".inc");
  }

 private:
  std::filesystem::path folder_;
};

/// Trains on all the games of the named sets. Throws std::runtime_error if that changes nothing.
engine::Weights fit(const TuningFolder& tuningFolder, const engine::Weights& start,
                    const std::vector<std::string>& sets, const TrainingOptions& options,
                    std::ostream& log);

/// Openings of three to six stones that a search of so many nodes finds level.
std::vector<Position> matchOpenings(const engine::Weights& weights, Variant variant, int count,
                                    std::uint64_t nodes, std::uint64_t seed);

struct GenerationOptions {
  /// The set to play, and then the earlier ones to train on as well.
  std::vector<std::string> sets;
  SelfPlayOptions selfPlay;
  TrainingOptions training;
  /// pbrain-wxgomoku, which plays the match, as a shell finds it.
  std::filesystem::path program;
  int milliseconds = 30;
  int mostGames = 3000;
  int sprtElo = 15;
};

/// Plays a set of games with `current`, fits a network to them, and plays that against `current` at
/// equal time. It prints the match's report and the new network's path to `out`.
void runGeneration(const TuningFolder& tuningFolder, const engine::Weights& current,
                   const GenerationOptions& options, std::ostream& out, std::ostream& log);

}  // namespace gomoku::tuning
