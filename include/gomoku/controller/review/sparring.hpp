#pragma once

#include "gomoku/controller/activity/workspace.hpp"

namespace gomoku {

/// A game against the computer from a position of another document. It belongs to Review: the game
/// in progress waits meanwhile, and the result counts for nothing.
class Sparring final : public Play {
 public:
  /// The person plays the colour `own` from the position that `from` has on show.
  Sparring(const ActivityContext& context, Scores& scores, Activity& from, Stone own);

  ActivityKind kind() const override { return ActivityKind::Review; }
  Tier tier() const override { return Tier::Sparring; }

  /// It has copied one line only.
  Activity* unchangedOriginal() const override { return nullptr; }
};

/// Opens a Sparring from the position on show, or says why not.
void sparFromPositionOnShow(Workspace& workspace, Scores& scores, Stone own);

/// Returns to the activity that the Sparring on show was begun from, or says that there is none.
void endSparring(Workspace& workspace);

}  // namespace gomoku
