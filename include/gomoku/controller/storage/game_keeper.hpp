#pragma once

#include "gomoku/controller/storage/autosave.hpp"
#include "gomoku/controller/storage/earlier_games.hpp"

namespace gomoku {

/// The one place that decides what is worth keeping. The game on the board is always in the
/// autosave, and it leaves the autosave only once it is among the earlier games or discarded.
class GameKeeper {
 public:
  GameKeeper(Document& document, Session& session, NoticeBoard& notices, const Services& services);

  const EarlierGames& earlierGames() const { return earlier_; }
  bool isFailing() const { return autosave_.isFailing(); }

  /// Turning it off erases all that was kept.
  void setEnabled(bool enabled);

  /// Brings back the game that was in progress, if there is one.
  void resume();

  /// Puts the game on the board among the earlier games. False if that failed.
  bool keep();

  void onFinished();
  void onCommandDone();
  void onClose(Edits edits);

  void clearEarlierGames();
  void reload() { earlier_.reload(); }

 private:
  bool isInProgress() const;

  Document& document_;
  Session& session_;
  NoticeBoard& notices_;
  Autosave autosave_;
  EarlierGames earlier_;
  bool enabled_ = true;
  bool keepFailed_ = false;
};

}  // namespace gomoku
