#include "gomoku/coach/course.hpp"

namespace gomoku {

std::span<const Exercise> coursePuzzles() {
  using enum Chapter;
  static const std::vector<Exercise> puzzles{
#include "coach/puzzles.inc"
  };
  return puzzles;
}

std::vector<const Exercise*> exercisesOf(Chapter chapter) {
  std::vector<const Exercise*> exercises;
  for (const std::span<const Exercise> all : {courseLessons(), coursePuzzles()}) {
    for (const Exercise& exercise : all) {
      if (exercise.chapter == chapter) {
        exercises.push_back(&exercise);
      }
    }
  }
  return exercises;
}

}  // namespace gomoku
