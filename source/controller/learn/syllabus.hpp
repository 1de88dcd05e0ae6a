#pragma once

#include <cstdint>
#include <optional>

#include "gomoku/controller/settings/training_progress.hpp"

/// What the course offers a player next.
namespace gomoku {

/// A chapter is passed with its lessons and a few of its puzzles. This counts those still missing.
int exercisesToPass(const TrainingProgress& progress, Chapter chapter);

/// The first chapter after `last` that has not been passed, or else the first before it.
std::optional<Chapter> chapterToLearn(const TrainingProgress& progress,
                                      std::optional<Chapter> last = {});

/// An unsolved puzzle of about the player's grade, and if possible of another chapter than `last`,
/// which may be null. `seed` decides between equals.
const Exercise& mixedPuzzleFor(const TrainingProgress& progress, const Exercise* last,
                               std::uint64_t seed);

}  // namespace gomoku
