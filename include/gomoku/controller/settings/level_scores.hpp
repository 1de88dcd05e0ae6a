#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/controller/play/seats.hpp"
#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// The player's results against one level of the computer.
struct LevelScore {
  int wins = 0;
  int losses = 0;
  /// With a hint, a take-back, a warning or handicap stones. They are not among `wins`.
  int helpedWins = 0;

  friend bool operator==(const LevelScore&, const LevelScore&) = default;
};

enum class LevelResult : std::uint8_t { Win, Loss, HelpedWin };

/// What a game has counted for against the computer.
struct LevelOutcome {
  LevelResult result = LevelResult::Win;
  /// The score at that level, this game included. Nothing if it could not be saved.
  std::optional<LevelScore> score;
};

/// The player's step of the ladder: the level above the highest that was beaten without help.
engine::Level ladderLevel(const Settings& settings);

LevelScore scoreAtLevel(const Settings& settings, engine::Level level);

/// Where a computer that adapts stands: a step up after each plain win, and down after each loss.
engine::Level matchedLevel(const Settings& settings);

/// Adds one game to what is stored. Nothing if that could not be saved.
std::optional<LevelScore> countGame(SettingsStore& store, const ComputerPlayer& computer,
                                    LevelResult result);

}  // namespace gomoku
