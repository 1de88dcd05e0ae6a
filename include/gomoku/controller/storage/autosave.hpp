#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/controller/play/play.hpp"
#include "gomoku/controller/ports/autosave_store.hpp"

namespace gomoku {

struct RestoredGame {
  SavedGame game;
  /// Version 2 stored it though it was only a puzzle, or a file that a window was started for.
  bool isPassingVisit = false;
  std::int64_t serial = 0;
  /// The length of the journal's first line, if more may be appended to the journal as it stands.
  std::optional<std::size_t> startBytes;
};

/// Keeps one stored document in step with an open one. A move or a keystroke appends a line,
/// whatever the size of the game.
class Autosave {
 public:
  Autosave(AutosaveStore& store, NoticeBoard& notices) : store_(store), notices_(notices) {}

  /// Takes over the newest stored document. Nothing if there is none, or it is damaged.
  std::optional<RestoredGame> restore();

  /// Leaves what restore() returned in the store, for another start.
  void release();

  /// Writes whatever has changed since the last call. False if that failed.
  bool update(const Document& document, const MatchState& match);

  /// The next update() is of another document.
  void startAnew() { written_.reset(); }

  /// False if the document is still stored.
  bool erase();

  /// Also erases what other windows have left.
  void eraseAll();

 private:
  /// What the store holds.
  struct Written {
    Revision revision = kNoRevision;
    const Record* collection = nullptr;
    std::string place;
    std::size_t startBytes = 0;
    std::size_t appendedBytes = 0;
  };

  AutosaveStore& store_;
  NoticeBoard& notices_;
  std::int64_t serial_ = 0;
  /// Nothing if the journal has to be begun anew.
  std::optional<Written> written_;
  bool holdsDocument_ = false;
};

}  // namespace gomoku
