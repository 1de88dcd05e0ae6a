#include "gomoku/coach/puzzle.hpp"

#include <set>

#include "engine/shared_engine.hpp"
#include "gomoku/coach/attempt.hpp"
#include "gomoku/coach/course.hpp"
#include "gomoku/coach/solution.hpp"
#include "gomoku/engine/solver/distance_search.hpp"

namespace gomoku::test {
namespace {

/// Plays the solution's moves against the judge's replies. Returns how many it took.
int movesToSolve(const Puzzle& puzzle) {
  Position position = puzzle.position;
  for (int moves = 1;; ++moves) {
    const Point point = solutionOf(sharedEngine(), puzzle, position).line.at(0);
    const Attempt attempt = judgeAttempt(sharedEngine(), puzzle, position, point);
    if (attempt.result != Attempt::Result::GoesOn) {
      return attempt.result == Attempt::Result::Solved ? moves : 0;
    }
    position = afterMove(afterMove(position, point), attempt.line.at(0));
  }
}

void checkSolvable(const Exercise& exercise) {
  const Puzzle puzzle = exercise.puzzle();
  BOOST_TEST(movesToSolve(puzzle) == (puzzle.goal == Puzzle::Goal::Win ? puzzle.moves : 1),
             exercise.line);
}

/// It wins in the stated moves, or leaves the opponent no win as quick as the one threatened.
bool reachesGoal(const Puzzle& puzzle, Point point) {
  const Position after = afterMove(puzzle.position, point);
  const bool attacks = puzzle.goal == Puzzle::Goal::Win;
  if (after.isWon()) {
    return true;
  }
  engine::DistanceSearch search(after, attacks ? puzzle.position.toMove() : after.toMove(), {});
  return search.movesToWin(attacks ? puzzle.moves - 1 : puzzle.moves).has_value() == attacks;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzles)

BOOST_AUTO_TEST_CASE(there_are_a_thousand_different_ones_in_chapters_with_lessons) {
  std::set<std::string_view> lines;
  std::set<std::uint32_t> ids;
  for (const Chapter chapter : kChapters) {
    const std::vector<const Exercise*> exercises = exercisesOf(chapter);
    BOOST_TEST(exercises.front()->isLesson());
    BOOST_TEST(exercises.size() > 40U);
    for (const Exercise* const exercise : exercises) {
      BOOST_TEST((lines.insert(exercise->line).second && ids.insert(exercise->id).second),
                 exercise->line);
    }
  }
  BOOST_TEST(coursePuzzles().size() >= 1000U);
}

BOOST_AUTO_TEST_CASE(each_lesson_is_solved_by_its_solution) {
  std::ranges::for_each(courseLessons(), checkSolvable);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_stored_with_its_move_and_its_answer) {
  const std::string line = "freestyle 15 improve 0 w h8i8 h9 a1 j8";
  BOOST_CHECK(parsePuzzle(line)->mistake == at("a1"));
  BOOST_TEST(puzzleLine(parsePuzzle(line).value()) == line);
}

BOOST_AUTO_TEST_CASE(a_damaged_line_is_no_puzzle) {
  for (const char* const line :
       {"", "renju 9 win 1 b a1 a2", "freestyle 15 win 1 b z9 a2", "freestyle 15 win 1 b a1?",
        "freestyle 15 lose 1 b a1 a2", "freestyle 15 improve 0 b a1 a2",
        "freestyle 15 improve 0 b a1 a2 a3 a1", "freestyle 15 block 0 b a1 a2 z9 a4"}) {
    BOOST_TEST(!parsePuzzle(line), line);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(whole_course)

BOOST_AUTO_TEST_CASE(each_puzzle_is_solved_by_its_solution_in_the_stated_moves) {
  std::ranges::for_each(coursePuzzles(), checkSolvable);
}

BOOST_AUTO_TEST_CASE(every_first_move_of_a_lesson_is_accepted_or_briefly_refuted) {
  for (const Exercise& lesson : courseLessons()) {
    const Puzzle puzzle = lesson.puzzle();
    for (const Point point : puzzle.position.board().points()) {
      if (puzzle.position.refusalAt(point)) {
        continue;
      }
      BOOST_TEST_INFO_SCOPE(lesson.title << ", " << point);
      const Attempt attempt = judgeAttempt(sharedEngine(), puzzle, puzzle.position, point);
      BOOST_TEST(attempt.isRight() == reachesGoal(puzzle, point));
      BOOST_TEST((attempt.isRight() || !attempt.line.empty()));
      BOOST_TEST((!attempt.punishment || attempt.punishment->isBrief()));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
