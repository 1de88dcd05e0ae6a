#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// Days since 1970, from what a Calendar gives.
int dayOf(const std::string& date);

/// The puzzles that have been solved, and the player's own mistakes that are to come back.
struct TrainingProgress {
  struct Mistake {
    std::string puzzle;
    int due = 0;
    /// The days that it was last put off by.
    int interval = 0;
  };

  bool hasSolved(const Puzzle& puzzle) const;
  void markSolved(const Puzzle& puzzle);

  /// It is due at once.
  void addMistake(const Puzzle& puzzle, int today);
  std::vector<Puzzle> mistakesDue(int today) const;

  /// Solved at the first try, it comes back after 1, 3, 9 and 27 days and then no more. Otherwise
  /// it starts again tomorrow.
  void reschedule(const Puzzle& puzzle, bool atFirstTry, int today);

  std::set<std::uint32_t> solved;
  std::vector<Mistake> mistakes;
};

TrainingProgress progressIn(const Settings& settings);

/// False if it could not be stored, or a later version has stored it.
[[nodiscard]] bool editProgress(SettingsStore& store,
                                const std::function<void(TrainingProgress&)>& edit);

}  // namespace gomoku
