#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/controller/ports/autosave_store.hpp"
#include "gomoku/controller/session/session.hpp"

namespace gomoku {

/// Keeps the stored game in step with the one on the board. A move or a keystroke appends a line,
/// whatever the size of the game.
class Autosave final : private GameObserver {
 public:
  Autosave(const Document& document, Session& session, NoticeBoard& notices, AutosaveStore& store);

  /// Puts the newest stored game on the board. False if there is none, or it is damaged.
  bool restore();

  /// Writes whatever has changed since the last call.
  void update();

  /// False if the game is still stored.
  bool erase();
  void eraseAll();

  bool isFailing() const { return failing_; }

 private:
  /// What the store holds.
  struct Written {
    Revision revision;
    const Record* collection;
    std::string place;
    std::size_t startBytes;
    std::size_t appendedBytes = 0;
  };

  void onGameChanged(const Game& game, GameChange change) override;
  bool write();
  void setFailing(bool failing);

  const Document& document_;
  Session& session_;
  NoticeBoard& notices_;
  AutosaveStore& store_;
  std::int64_t serial_ = 0;
  /// Nothing if the journal has to be begun anew.
  std::optional<Written> written_;
  bool holdsGame_ = false;
  bool failing_ = false;
  Subscription subscription_;
};

}  // namespace gomoku
