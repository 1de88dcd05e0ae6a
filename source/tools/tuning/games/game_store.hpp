#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

#include "tools/tuning/games/training_game.hpp"

/// A set of games is a folder of numbered files, called shards. A shard appears whole or not at
/// all, and its games follow from the set's name and its number. So self-play can be stopped at any
/// time.
namespace gomoku::tuning {

struct SelfPlayOptions {
  int shards = 1;
  int seriesPerShard = 50;
  /// A search finishes the iteration in which it reaches this count.
  std::uint64_t nodes = 600;
  int threads = 1;
};

/// Plays the shards that `folder` still lacks.
void playShards(const std::filesystem::path& folder, const engine::Weights& weights,
                const SelfPlayOptions& options, std::ostream& log);

/// In the order of their numbers. Throws std::runtime_error if there are none.
std::vector<std::filesystem::path> shardsIn(const std::filesystem::path& folder);

/// Throws std::runtime_error, which names the file and the line.
std::vector<TrainingGame> readShard(const std::filesystem::path& path);

}  // namespace gomoku::tuning
