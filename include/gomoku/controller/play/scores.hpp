#pragma once

#include <map>

#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/settings/best_result.hpp"
#include "gomoku/controller/settings/level_scores.hpp"
#include "gomoku/controller/settings/pair_history.hpp"
#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// The best result, the score at each level, and each pair's history.
class Scores {
 public:
  Scores(SettingsStore& settings, NoticeBoard& notices)
      : settings_(settings), notices_(notices), best_(settings) {}

  const BestResult& best() const { return best_; }
  /// Every level has an entry, played or not.
  std::map<engine::Level, LevelScore> byLevel() const;
  engine::Level ladderLevel() const { return gomoku::ladderLevel(settings_.read()); }
  engine::Level matchedLevel() const { return gomoku::matchedLevel(settings_.read()); }
  PairHistory historyOf(const BySeat<std::string>& names) const {
    return pairHistoryIn(settings_.read(), names);
  }

  /// Enters the ending on show as a best result or against a level, where it counts as one. Returns
  /// the outcome against the level, if one was entered.
  std::optional<LevelOutcome> enterEnding(const Timeline& ended, MatchState& match);

  /// Has the match's score and the pair's history follow the result of the main line.
  void followMainLine(const GameTree& game, MatchState& match);

  /// Gives the seats these names, in New game too, and moves the match's games to the history of
  /// that pair.
  void rename(MatchState& match, const BySeat<std::string>& names);

  void resetBest();

  /// Takes in what other windows have stored.
  void reload() { best_.reload(); }

 private:
  void enterBestResult(int moveCount);
  LevelOutcome countAgainstComputer(const Timeline& ended, const MatchState& match);
  void storeHistories(const std::function<void(Settings&)>& edit);

  SettingsStore& settings_;
  NoticeBoard& notices_;
  BestResult best_;
};

}  // namespace gomoku
