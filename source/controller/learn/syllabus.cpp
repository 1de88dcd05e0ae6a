#include "controller/learn/syllabus.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "gomoku/engine/random.hpp"

namespace gomoku {
namespace {

int unsolvedLessonsOf(const TrainingProgress& progress, Chapter chapter) {
  return static_cast<int>(std::ranges::count_if(courseLessons(), [&](const Exercise& lesson) {
    return lesson.chapter == chapter && !progress.solved.contains(lesson.id);
  }));
}

}  // namespace

int exercisesToPass(const TrainingProgress& progress, Chapter chapter) {
  constexpr int kPuzzlesToPass = 5;
  const auto solvedPuzzles = std::ranges::count_if(coursePuzzles(), [&](const Exercise& puzzle) {
    return puzzle.chapter == chapter && progress.solved.contains(puzzle.id);
  });
  return unsolvedLessonsOf(progress, chapter) +
         std::max(kPuzzlesToPass - static_cast<int>(solvedPuzzles), 0);
}

std::optional<Chapter> chapterToLearn(const TrainingProgress& progress,
                                      std::optional<Chapter> last) {
  const std::size_t first = last ? static_cast<std::size_t>(*last) + 1 : 0;
  for (std::size_t offset = 0; offset < kChapters.size(); ++offset) {
    const Chapter chapter = kChapters[(first + offset) % kChapters.size()];
    if (exercisesToPass(progress, chapter) > 0) {
      return chapter;
    }
  }
  return std::nullopt;
}

const Exercise& mixedPuzzleFor(const TrainingProgress& progress, const Exercise* last,
                               std::uint64_t seed) {
  // Renju's fouls would be a riddle to a player who has not been taught them.
  const bool knowsFouls = unsolvedLessonsOf(progress, Chapter::Fouls) == 0;
  const auto drawbacks = [&](const Exercise& puzzle) {
    const bool isUnsuitable = &puzzle == last || (puzzle.chapter == Chapter::Fouls && !knowsFouls);
    const bool repeatsChapter = last != nullptr && puzzle.chapter == last->chapter;
    // Another theme is worth as much as one grade, so that the themes mix at every strength.
    const int misfit =
        std::abs(puzzle.grade - progress.strength.grade()) + (repeatsChapter ? 1 : 0);
    return std::tuple(isUnsuitable, progress.solved.contains(puzzle.id), misfit,
                      engine::splitMix(seed + puzzle.id));
  };
  return *std::ranges::min_element(coursePuzzles(), {}, drawbacks);
}

}  // namespace gomoku
