#include "tools/tuning/generation.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "gomoku/engine/openings.hpp"
#include "tools/match/referee.hpp"
#include "tools/tuning/work.hpp"

namespace gomoku::tuning {
namespace {

std::string quotedForShell(const std::filesystem::path& path) {
  return '\'' + boost::algorithm::replace_all_copy(path.string(), "'", R"('\'')") + '\'';
}

/// Saves the weights in `file`, and returns the command that plays with them.
std::string playerWith(const engine::Weights& weights, const std::filesystem::path& file,
                       const std::filesystem::path& program) {
  writeWhole(file, engine::weightsText(weights));
  return quotedForShell(program) + " --weights " + quotedForShell(file);
}

}  // namespace

TuningFolder TuningFolder::fromEnvironment() {
  for (const auto& [variable, below] : {std::pair{"GOMOKU_CACHE", "tuning"},
                                        {"XDG_CACHE_HOME", "wxgomoku/tuning"},
                                        {"HOME", ".cache/wxgomoku/tuning"}}) {
    if (const char* const folder = std::getenv(variable); folder != nullptr && *folder != '\0') {
      return TuningFolder(std::filesystem::path(folder) / below);
    }
  }
  throw std::runtime_error("set GOMOKU_CACHE to the folder in which to keep the games");
}

engine::Weights fit(const TuningFolder& tuningFolder, const engine::Weights& start,
                    const std::vector<std::string>& sets, const TrainingOptions& options,
                    std::ostream& log) {
  std::vector<std::filesystem::path> shards;
  for (const std::string& set : sets) {
    std::ranges::copy(shardsIn(tuningFolder.games(set)), std::back_inserter(shards));
  }
  Trainer trainer(start, shards, options, tuningFolder.checkpoints());
  while (!trainer.isDone()) {
    trainer.trainRound(log);
  }
  if (trainer.weights() == start) {
    throw std::runtime_error(
        "the fit changed no weight; give it more games or passes, or a higher rate");
  }
  return trainer.weights();
}

std::vector<Position> matchOpenings(const engine::Weights& weights, Variant variant, int count,
                                    std::uint64_t nodes, std::uint64_t seed) {
  engine::Engine judge(weights);
  judge.resetFor(nodes);
  engine::Random random(seed);
  std::vector<Position> openings;
  while (std::ssize(openings) < count) {
    const int stones = 3 + random.below(4);
    openings.push_back(engine::balancedOpening(judge, variant, stones, {.nodes = nodes}, random));
  }
  return openings;
}

void runGeneration(const TuningFolder& tuningFolder, const engine::Weights& current,
                   const GenerationOptions& options, std::ostream& out, std::ostream& log) {
  // Better to learn of a mistyped name now than after an hour's play.
  for (const std::string& earlier : std::span(options.sets).subspan(1)) {
    shardsIn(tuningFolder.games(earlier));
  }

  const std::string& name = options.sets.front();
  playShards(tuningFolder.games(name), current, options.selfPlay, log);
  const engine::Weights trained = fit(tuningFolder, current, options.sets, options.training, log);

  constexpr std::uint64_t kNodesForOpening = 30'000;
  const std::chrono::milliseconds time(options.milliseconds);
  const match::MatchOptions match{
      .commands = {playerWith(trained, tuningFolder.network(name), options.program),
                   playerWith(current, tuningFolder.network(name + "-rival"), options.program)},
      .times = {time, time},
      .gap = {},
      .sprtElo = options.sprtElo,
      .openings = matchOpenings(current, {}, (options.mostGames + 1) / 2, kNodesForOpening,
                                fingerprintOf(name)),
      .games = options.mostGames,
      .jobs = options.selfPlay.threads};
  std::ostringstream games;
  out << match::reportOn(match::playMatch(match, games), match.sprtElo)
      << "Network: " << tuningFolder.network(name).string() << '\n';
}

}  // namespace gomoku::tuning
