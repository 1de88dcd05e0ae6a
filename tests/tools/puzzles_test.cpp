#include "engine/shared_engine.hpp"
#include "tools/puzzles/composer.hpp"

namespace gomoku::test {
namespace {

tuning::Reading readingOf(std::string_view line) {
  const Puzzle puzzle = parsePuzzle(line).value();
  return tuning::readPuzzle(sharedEngine(), puzzle.position, puzzle.goal).value();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzle_making)

BOOST_AUTO_TEST_CASE(idle_stones_are_taken_away) {
  const tuning::Reading cluttered = readingOf("freestyle 15 win 0 b f8g8h9h10b2 a1o15");
  BOOST_TEST(puzzleLine(withoutIdleStones(sharedEngine(), cluttered).puzzle) ==
             "freestyle 15 win 3 b h10h9f8g8 -");
}

BOOST_AUTO_TEST_CASE(a_puzzle_with_two_ideas_is_not_fair) {
  BOOST_TEST(readingOf("freestyle 15 win 0 b g8h8i8 -").isFair());
  BOOST_TEST(!readingOf("freestyle 15 win 0 b g8h8i8c3d3e3 -").isFair());
}

BOOST_AUTO_TEST_CASE(a_defence_that_only_a_long_win_refutes_is_not_fair) {
  BOOST_TEST(readingOf("freestyle 15 defend 0 b e8g7g9h9k7 f8g8h8i9i10").isFair());
  BOOST_TEST(!readingOf("freestyle 15 defend 0 b e8g7g9k7f12 f8g8h8i9i10").isFair());
}

BOOST_AUTO_TEST_CASE(every_lesson_is_fair_and_as_long_as_it_says) {
  for (const Exercise& lesson : courseLessons()) {
    const tuning::Reading reading = readingOf(lesson.line);
    BOOST_TEST((reading.isFair() && reading.puzzle.moves == lesson.puzzle().moves), lesson.title);
    BOOST_TEST((reading.chapter() == lesson.chapter), lesson.title);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(shipped_puzzles)

BOOST_AUTO_TEST_CASE(each_is_fair_and_has_its_length_chapter_and_grade) {
  for (const Exercise& exercise : coursePuzzles()) {
    BOOST_TEST_INFO_SCOPE(exercise.line);
    const tuning::Reading reading = readingOf(exercise.line);
    BOOST_TEST(reading.isFair());
    BOOST_TEST(puzzleLine(reading.puzzle) == exercise.line);
    BOOST_TEST((reading.chapter() == exercise.chapter && reading.grade() == exercise.grade));
  }
}

BOOST_AUTO_TEST_CASE(one_in_twenty_is_shown_to_need_all_its_stones) {
  for (std::size_t index = 0; index < coursePuzzles().size(); index += 20) {
    const std::string_view line = coursePuzzles()[index].line;
    BOOST_TEST(puzzleLine(withoutIdleStones(sharedEngine(), readingOf(line)).puzzle) == line);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
