#include "tools/tuning/games/game_store.hpp"

#include <atomic>
#include <fstream>
#include <mutex>
#include <ostream>
#include <stdexcept>

#include "gomoku/model/ascii.hpp"
#include "tools/tuning/games/self_play.hpp"
#include "tools/tuning/work.hpp"

namespace gomoku::tuning {
namespace {

std::string playShard(engine::Engine& player, std::uint64_t seed, const SelfPlayOptions& options) {
  engine::Random random(seed);
  std::string text;
  for (int series = 0; series < options.seriesPerShard; ++series) {
    for (const TrainingGame& game : playSeries(player, options.nodes, random)) {
      text += textOf(game) + '\n';
    }
  }
  return text;
}

std::optional<int> shardNumber(const std::filesystem::path& path) {
  return path.extension() == ".txt" ? parseInteger(path.stem().string()) : std::nullopt;
}

}  // namespace

void playShards(const std::filesystem::path& folder, const engine::Weights& weights,
                const SelfPlayOptions& options, std::ostream& log) {
  constexpr int kShardsPerReport = 100;
  log << "Playing the shards that are missing from " << folder.string() << std::endl;
  std::atomic<int> next = 0;
  std::mutex logging;
  onThreads(options.threads, [&](int /*thread*/) {
    engine::Engine player(weights);
    for (int number = next++; number < options.shards; number = next++) {
      const std::filesystem::path path = folder / (std::to_string(number) + ".txt");
      if (std::filesystem::exists(path)) {
        continue;
      }
      const std::string name = folder.filename().string() + '/' + std::to_string(number);
      writeWhole(path, playShard(player, fingerprintOf(name), options));
      if ((number + 1) % kShardsPerReport == 0 && number + 1 < options.shards) {
        const std::scoped_lock lock(logging);
        log << "Played " << number + 1 << " of " << options.shards << " shards" << std::endl;
      }
    }
  });
  log << "The set has its " << options.shards << " shards" << std::endl;
}

std::vector<std::filesystem::path> shardsIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> shards;
  if (std::filesystem::is_directory(folder)) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (shardNumber(entry.path())) {
        shards.push_back(entry.path());
      }
    }
  }
  if (shards.empty()) {
    throw std::runtime_error("there are no games in " + folder.string());
  }
  std::ranges::sort(shards, {}, shardNumber);
  return shards;
}

std::vector<TrainingGame> readShard(const std::filesystem::path& path) {
  std::ifstream file(path);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string());
  }
  std::vector<TrainingGame> games;
  for (std::string line; std::getline(file, line);) {
    try {
      games.push_back(parseTrainingGame(trimSpace(line)));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path.string() + ", line " + std::to_string(games.size() + 1) + ": " +
                               error.what());
    }
  }
  return games;
}

}  // namespace gomoku::tuning
