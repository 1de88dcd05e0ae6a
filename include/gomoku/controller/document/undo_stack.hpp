#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// What an edit has changed, for the message that Undo and Redo give.
enum class EditKind : std::uint8_t { Comment, Variations, Record };

/// What the player has done to one game, in order. Undo takes back the last thing done, wherever
/// the player has stepped to since.
class UndoStack {
 public:
  /// A move is undone by stepping to the position before it, which leaves it in the tree.
  struct PlayedMove {
    NodeId node;
  };

  struct Edit {
    /// Applying it gives its own inverse, so one entry serves both Undo and Redo.
    TreeEdit change;
    EditKind kind;
    Place before;
    Place after;
  };

  using Entry = std::variant<PlayedMove, Edit>;

  /// Forgets what could have been redone. Typing on in one comment is one entry.
  void push(Entry entry);

  /// These are null if there is no entry.
  const Entry* nextUndo() const { return done_.empty() ? nullptr : &done_.back(); }
  const Entry* nextRedo() const { return undone_.empty() ? nullptr : &undone_.back(); }

  /// These move the next entry to the other side and return it. The moves of a record, and those
  /// from before a resume, have no entry, so `unlisted` is taken when no entry is left.
  Entry& undo(PlayedMove unlisted);
  Entry& redo(PlayedMove unlisted);

 private:
  std::vector<Entry> done_;
  std::vector<Entry> undone_;
};

}  // namespace gomoku
