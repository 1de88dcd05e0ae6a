#pragma once

#include <string>

#include "gomoku/controller/autosave_store.hpp"
#include "gomoku/controller/history.hpp"

namespace gomoku {

/// Keeps the stored game in step with the one on the board.
class Autosave final : private GameObserver {
 public:
  Autosave(const Game& game, History& history, NoticeBoard& notices, AutosaveStore& store);

  /// Brings back the game that was in progress, if there is one.
  void resume();

  /// Stores nothing until the game is changed. Otherwise each file that was only looked at would
  /// come back, in place of the game in progress.
  void waitForEdit() { waiting_ = true; }

  /// Writes whatever has changed since the last call.
  void update();

  void eraseAll();

  bool isFailing() const { return failing_; }

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  bool isWorthKeeping() const;
  bool write();

  const Game& game_;
  History& history_;
  NoticeBoard& notices_;
  AutosaveStore& store_;
  int serial_ = 0;
  /// As last written; empty while nothing is stored.
  std::string place_;
  bool treeChanged_ = true;
  bool waiting_ = false;
  bool failing_ = false;
  Subscription subscription_;
};

}  // namespace gomoku
