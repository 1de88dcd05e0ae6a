#include "gomoku/controller/storage/game_keeper.hpp"

#include <utility>

namespace gomoku {

GameKeeper::GameKeeper(Document& document, Session& session, NoticeBoard& notices,
                       const Services& services)
    : document_(document),
      session_(session),
      notices_(notices),
      autosave_(document, session, notices, services.autosave),
      earlier_(services) {}

void GameKeeper::setEnabled(bool enabled) {
  if (std::exchange(enabled_, enabled) && !enabled) {
    autosave_.eraseAll();
    earlier_.clear();
  }
}

/// A file that is only looked at, or whose edits are saved, must not hide the game in progress.
bool GameKeeper::isInProgress() const {
  const MatchState& match = session_.match();
  return document_.hasUnsavedEdits() || (match.options.games > 0 && !match.isMatchOver()) ||
         (!document_.game().position().isOver() && !document_.facts().isVisit);
}

void GameKeeper::resume() {
  while (enabled_ && autosave_.restore()) {
    // What is not in progress was left by a window that never closed.
    if (isInProgress() || !keep() || !autosave_.erase()) {
      return notices_.post(notice::Plain::Resumed);
    }
    session_.resume({});
  }
}

bool GameKeeper::keep() {
  if (!enabled_ || session_.isUnplayed()) {
    return true;
  }
  // The entry's name is stored first, so that a kill in between cannot lead to a second entry.
  if (earlier_.reserveName(document_)) {
    autosave_.update();
  }
  const bool kept = earlier_.keep(document_);
  keepFailed_ = keepFailed_ || !kept;
  return kept;
}

void GameKeeper::onFinished() {
  // A file's game may be huge, and its edits may yet be discarded; it is kept when it leaves.
  if (!document_.facts().file) {
    keep();
  }
}

void GameKeeper::onCommandDone() {
  if (std::exchange(keepFailed_, false) && !autosave_.isFailing()) {
    notices_.post(notice::Plain::GameNotKept);
  }
  if (enabled_) {
    autosave_.update();
  }
}

void GameKeeper::onClose(Edits edits) {
  if (edits == Edits::Discarded || (!isInProgress() && keep())) {
    autosave_.erase();
  }
  enabled_ = false;
}

void GameKeeper::clearEarlierGames() {
  earlier_.clear();
  notices_.post(earlier_.isEmpty() ? notice::Plain::EarlierGamesCleared
                                   : notice::Plain::EarlierGamesNotCleared);
}

}  // namespace gomoku
