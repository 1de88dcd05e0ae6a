#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "gomoku/coach/course.hpp"
#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// Days since 1970, from what a Calendar gives.
int dayOf(const std::string& date);

/// What the tick of a record's problem is stored under. It comes from the position.
std::uint32_t idOfProblem(const Puzzle& puzzle);

/// How hard a puzzle the player can solve. It rises with each one that is solved at the first try,
/// and falls twice as far with each failure, so it settles where two tries in three succeed.
struct PlayerStrength {
  /// From 1 to kTopGrade.
  int grade() const;

  /// Solving an easier puzzle, or failing a much harder one, tells nothing.
  void noteSuccess(int puzzleGrade);
  void noteFailure(int puzzleGrade);

  int halfGrades = 0;
};

/// What has been solved, how strong the player is, and the own mistakes that are to come back.
struct TrainingProgress {
  struct Mistake {
    std::string puzzle;
    int due = 0;
    /// The days that it was last put off by.
    int interval = 0;
  };

  /// It is due at once.
  void addMistake(const Puzzle& puzzle, int today);
  std::vector<Puzzle> mistakesDue(int today) const;

  /// Solved at the first try, it comes back after 1, 3, 9 and 27 days and then no more. Otherwise
  /// it starts again tomorrow.
  void reschedule(const Puzzle& puzzle, bool atFirstTry, int today);

  /// The ids of exercises and of problems.
  std::set<std::uint32_t> solved;
  std::vector<Mistake> mistakes;
  PlayerStrength strength;
};

TrainingProgress progressIn(const Settings& settings);

/// False if it could not be stored, or a later version has stored it.
[[nodiscard]] bool editProgress(SettingsStore& store,
                                const std::function<void(TrainingProgress&)>& edit);

}  // namespace gomoku
