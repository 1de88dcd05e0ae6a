#include "gomoku/controller/settings/level_scores.hpp"

#include <algorithm>

namespace gomoku {
namespace {

constexpr int kMostGames = 999'999;

std::string scoreKey(int level, bool wins) {
  return "level" + std::to_string(level) + (wins ? "_wins" : "_losses");
}

int gamesIn(const Settings& settings, int level, bool wins) {
  return numberIn(settings, scoreKey(level, wins), 0, kMostGames).value_or(0);
}

}  // namespace

LevelScore scoreAtLevel(const Settings& settings, int level) {
  return {gamesIn(settings, level, true), gamesIn(settings, level, false)};
}

std::optional<LevelScore> countGame(SettingsStore& store, int level, bool won) {
  LevelScore score;
  const bool saved = store.update([&](Settings& settings) {
    settings[scoreKey(level, won)] =
        std::to_string(std::min(gamesIn(settings, level, won) + 1, kMostGames));
    score = scoreAtLevel(settings, level);
  });
  return saved ? std::optional(score) : std::nullopt;
}

}  // namespace gomoku
