#pragma once

#include <optional>

#include "gomoku/controller/best_result.hpp"
#include "gomoku/controller/boss_key.hpp"
#include "gomoku/controller/command.hpp"
#include "gomoku/controller/notice_board.hpp"
#include "gomoku/model/game.hpp"

namespace gomoku {

/// Turns the player's commands into calls on the game. Under the cover it takes none.
class Controller {
 public:
  Controller(Game& game, SettingsStore& settings, Clock clock);

  const Game& game() const { return game_; }
  const NoticeBoard& notices() const { return notices_; }
  std::optional<int> best() const { return best_.moves(); }
  bool isCovered() const { return covered_; }

  void execute(Command command);
  void select(Point point);

  /// Takes every key of the program, wherever the focus is.
  void watchKey(KeyStroke stroke);

  /// Catches up with other windows.
  void reloadSettings();

 private:
  void dispatch(Command command);
  void moveCursor(Step step);
  void place();
  void recordWin();

  Game& game_;
  BestResult best_;
  BossKey bossKey_;
  NoticeBoard notices_;
  bool covered_ = false;
};

}  // namespace gomoku
