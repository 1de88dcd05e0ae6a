#pragma once

#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/session/seats.hpp"
#include "gomoku/controller/settings/best_result.hpp"
#include "gomoku/controller/settings/level_scores.hpp"
#include "gomoku/model/game/result.hpp"

namespace gomoku {

/// Who plays a game, and what its result may count for.
struct Standing {
  Seats seats;
  /// A take-back, hint or opened record keeps it from the best result.
  bool assisted = false;
  /// Its first ending has gone into the score against the computer.
  bool counted = false;
};

/// The best result and the score at each level.
class Scores {
 public:
  Scores(SettingsStore& settings, NoticeBoard& notices)
      : settings_(settings), notices_(notices), best_(settings) {}

  const BestResult& best() const { return best_; }
  LevelScore atLevel(int level) const { return scoreAtLevel(settings_.read(), level); }

  /// Enters a result where it counts, and says what came of that.
  void enter(Result result, const Position& end, Standing& standing);

  void resetBest();
  void reload() { best_.reload(); }

 private:
  SettingsStore& settings_;
  NoticeBoard& notices_;
  BestResult best_;
};

}  // namespace gomoku
