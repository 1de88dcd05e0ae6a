#pragma once

#include <optional>

#include "gomoku/controller/best_result.hpp"
#include "gomoku/controller/boss_key.hpp"
#include "gomoku/controller/command.hpp"
#include "gomoku/controller/coordinate_entry.hpp"
#include "gomoku/controller/notice_board.hpp"
#include "gomoku/controller/preferences.hpp"
#include "gomoku/model/game.hpp"

namespace gomoku {

/// Turns the player's commands into calls on the game. Under the cover it takes none.
class Controller {
 public:
  Controller(Game& game, SettingsStore& settings, Clock clock);

  const Game& game() const { return game_; }
  const NoticeBoard& notices() const { return notices_; }
  std::optional<int> best() const { return best_.moves(); }
  const Preferences& preferences() const { return preferences_; }
  bool isCovered() const { return covered_; }

  void execute(Command command);
  void select(Point point);
  void placeAt(Point point);
  void startGame(Variant variant);

  /// Takes a capital letter or a digit of a coordinate.
  void type(char character);

  void setPreferences(const Preferences& preferences);

  /// Takes every key of the program, wherever the focus is.
  void watchKey(KeyStroke stroke);

  /// Catches up with other windows.
  void reloadSettings();

 private:
  /// Runs what the player asked for as one command, unless the cover is up.
  void perform(const std::function<void()>& action);
  void dispatch(Command command);
  void moveCursor(Step step);
  void setCursor(Point point);
  void goToLastMove();
  void place();
  void recordWin();

  Game& game_;
  SettingsStore& settings_;
  Preferences preferences_;
  BestResult best_;
  CoordinateEntry entry_;
  BossKey bossKey_;
  NoticeBoard notices_;
  bool covered_ = false;
};

}  // namespace gomoku
