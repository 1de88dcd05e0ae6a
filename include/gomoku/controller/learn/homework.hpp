#pragma once

#include "gomoku/controller/activity/workspace.hpp"
#include "gomoku/controller/learn/puzzle_sets.hpp"

namespace gomoku {

/// Has up to 24 problems answered and printed. They are the mistakes of the review on show, or else
/// the puzzles from the one on show onwards, or else the problems of the document on show.
void printHomework(const Workspace& workspace, const PuzzleSets& sets);

}  // namespace gomoku
