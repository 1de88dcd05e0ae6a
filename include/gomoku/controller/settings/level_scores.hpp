#pragma once

#include <optional>

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// The player's results against one level of the computer.
struct LevelScore {
  int wins = 0;
  int losses = 0;

  friend bool operator==(const LevelScore&, const LevelScore&) = default;
};

LevelScore scoreAtLevel(const Settings& settings, int level);

/// Adds one game to what is stored. Nothing if that could not be saved.
std::optional<LevelScore> countGame(SettingsStore& store, int level, bool won);

}  // namespace gomoku
