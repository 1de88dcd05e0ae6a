#pragma once

#include <optional>
#include <vector>

#include "gomoku/model/game/timeline.hpp"

namespace gomoku {

/// What the player has done to one game, in order. A move is undone by stepping back, which leaves
/// it in the tree, so it stands here only to keep its place among the edits.
class UndoStack {
 public:
  struct Edit {
    /// Applying it gives its own inverse, so one entry serves both Undo and Redo.
    TreeEdit change;
    Place before;
    Place after;
  };

  void pushMove();

  /// Typing on in one comment is one edit.
  void pushEdit(Edit inverse);

  /// Whether an edit comes before any further move. With no move to step over, any edit does.
  bool undoesEdit(bool canStepBack) const { return editIsNext(done_, canStepBack); }
  bool redoesEdit(bool canStepForward) const { return editIsNext(undone_, canStepForward); }

  /// These require an edit that is next.
  Edit& undoEdit() { return transferEdit(done_, undone_); }
  Edit& redoEdit() { return transferEdit(undone_, done_); }

  void undoMove() { transferMove(done_, undone_); }
  void redoMove() { transferMove(undone_, done_); }

 private:
  /// Nothing stands for a move.
  using Entries = std::vector<std::optional<Edit>>;

  static bool editIsNext(const Entries& entries, bool canStep);
  static Edit& transferEdit(Entries& from, Entries& to);
  static void transferMove(Entries& from, Entries& to);

  Entries done_;
  Entries undone_;
};

}  // namespace gomoku
