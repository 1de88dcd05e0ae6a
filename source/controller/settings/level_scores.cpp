#include "gomoku/controller/settings/level_scores.hpp"

#include <algorithm>

namespace gomoku {
namespace {

constexpr int kMostGames = 999'999;

std::string scoreKey(engine::Level level, LevelResult result) {
  constexpr std::array kEndings{"_wins", "_losses", "_helped"};
  return "level" + engine::levelName(level) + kEndings[static_cast<std::size_t>(result)];
}

int gamesIn(const Settings& settings, engine::Level level, LevelResult result) {
  return numberIn(settings, scoreKey(level, result), 0, kMostGames).value_or(0);
}

}  // namespace

LevelScore scoreAtLevel(const Settings& settings, engine::Level level) {
  return {gamesIn(settings, level, LevelResult::Win), gamesIn(settings, level, LevelResult::Loss),
          gamesIn(settings, level, LevelResult::HelpedWin)};
}

engine::Level ladderLevel(const Settings& settings) {
  engine::Level step = engine::allLevels().front();
  for (const engine::Level level : engine::allLevels()) {
    if (gamesIn(settings, level, LevelResult::Win) > 0) {
      step = engine::levelAfter(level, 1);
    }
  }
  return step;
}

engine::Level matchedLevel(const Settings& settings) {
  return engine::levelNamed(textIn(settings, "matched_level")).value_or(engine::levelAfter(1, 1));
}

std::optional<LevelScore> countGame(SettingsStore& store, const ComputerPlayer& computer,
                                    LevelResult result) {
  const engine::Level level = computer.level;
  LevelScore score;
  const bool saved = store.update([&](Settings& settings) {
    settings[scoreKey(level, result)] =
        std::to_string(std::min(gamesIn(settings, level, result) + 1, kMostGames));
    score = scoreAtLevel(settings, level);
    if (computer.adapts && result != LevelResult::HelpedWin) {
      settings["matched_level"] =
          engine::levelName(engine::levelAfter(level, result == LevelResult::Win ? 1 : -1));
    }
  });
  return saved ? std::optional(score) : std::nullopt;
}

}  // namespace gomoku
