#include "gomoku/coach/puzzle.hpp"

#include <set>

#include "engine/shared_engine.hpp"

namespace gomoku::test {
namespace {

Attempt::Result tried(const std::string& line, const std::string& move) {
  const Puzzle puzzle = parsePuzzle(line).value();
  return judgeAttempt(sharedEngine(), puzzle, puzzle.position, at(move)).result;
}

void checkProved(const Puzzle& puzzle) {
  const bool wins = puzzle.goal == Puzzle::Goal::Win;
  const auto proof = engine::solve(
      sharedEngine(), wins ? puzzle.position : afterPass(puzzle.position), {.nodes = 20'000});
  BOOST_TEST((proof && (proof->plies() + 1) / 2 <= puzzle.moves), puzzleLine(puzzle));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(puzzles)

BOOST_AUTO_TEST_CASE(all_are_different_and_proved) {
  std::set<std::string> lines;
  for (const Rule rule : {Rule::Freestyle, Rule::Renju}) {
    for (const Puzzle& puzzle : builtInPuzzles(rule)) {
      checkProved(puzzle);
      lines.insert(puzzleLine(puzzle));
    }
  }
  BOOST_TEST(lines.size() >= 500U);
}

BOOST_AUTO_TEST_CASE(each_lesson_is_as_long_as_it_says_and_can_be_solved) {
  for (const CourseLesson& lesson : course()) {
    const Puzzle puzzle = parsePuzzle(lesson.puzzle).value();
    checkProved(puzzle);
    const Position& position = puzzle.position;
    const auto proof = engine::solve(sharedEngine(), position, {.nodes = 20'000});
    BOOST_TEST((proof ? (proof->plies() + 1) / 2 : 0) ==
                   (puzzle.goal == Puzzle::Goal::Win ? puzzle.moves : 0),
               lesson.title);
    const Point best = *sharedEngine().bestMove(position, {.nodes = 20'000}).move;
    BOOST_TEST(
        judgeAttempt(sharedEngine(), puzzle, position, best).result != Attempt::Result::Wrong,
        lesson.title);
  }
}

BOOST_AUTO_TEST_CASE(every_good_move_is_accepted_and_no_other) {
  using enum Attempt::Result;
  const std::string three = "freestyle 15 win 2 b g8h8i8 g7h9j10";
  BOOST_TEST(tried(three, "f8") == GoesOn);
  BOOST_TEST(tried(three, "j8") == GoesOn);
  BOOST_TEST(tried(three, "a1") == Wrong);
  const std::string block = "freestyle 15 defend 2 b g8i7j11 h7h8h9";
  BOOST_TEST(tried(block, "h10") == Solved);
  BOOST_TEST(tried(block, "h6") == Solved);
  BOOST_TEST(tried(block, "h11") == Wrong);
}

BOOST_AUTO_TEST_CASE(a_records_own_move_solves_only_if_it_achieves_something) {
  const auto solves = [](const std::string& stones, const std::string& move) {
    Puzzle puzzle = parsePuzzle("freestyle 15 win 0 b " + stones).value();
    puzzle.goal = Puzzle::Goal::Unstated;
    puzzle.answer = {at(move)};
    return judgeAttempt(sharedEngine(), puzzle, puzzle.position, at(move)).result ==
           Attempt::Result::Solved;
  };
  const std::string winning = "g8h8i8 g7h9j10";
  BOOST_TEST(solves(winning, "j8"));
  BOOST_TEST(!solves(winning, "a1"));
  const std::string threatened = "g8i7j11 h7h8h9";
  BOOST_TEST(solves(threatened, "h10"));
  BOOST_TEST(!solves(threatened, "a1"));
  const std::string quiet = "h8 h9";
  BOOST_TEST(solves(quiet, "i9"));
  BOOST_TEST(!solves(quiet, "a1"));
}

BOOST_AUTO_TEST_CASE(a_move_is_not_accepted_just_because_a_pass_would_win_too) {
  using enum Attempt::Result;
  const auto tried = [](const std::string& move, const std::string& recordsAnswer) {
    // Black has an open three, and White's stones are in the corners.
    Puzzle puzzle = parsePuzzle("freestyle 15 win 0 b e11f11g11 b14n2b2").value();
    puzzle.goal = Puzzle::Goal::Unstated;
    puzzle.answer = {at(recordsAnswer)};
    return judgeAttempt(sharedEngine(), puzzle, puzzle.position, at(move)).result;
  };
  BOOST_CHECK(tried("h11", "h11") == Solved);
  BOOST_CHECK(tried("d11", "h11") == GoesOn);
  BOOST_CHECK(tried("o1", "h11") == Wasted);
  BOOST_CHECK(tried("a1", "a1") == Wasted);
  BOOST_CHECK(tried("f9", "f9") == Wasted);
}

BOOST_AUTO_TEST_CASE(a_threat_that_only_gains_a_move_is_no_defence) {
  // White threatens a double three at H8. Black's open three far away merely puts that off.
  const std::string fork = "freestyle 15 defend 3 b c2d2o15o13 f8g8h9h10";
  BOOST_TEST(tried(fork, "e2") != Attempt::Result::Solved);
}

BOOST_AUTO_TEST_CASE(a_damaged_line_is_no_puzzle) {
  for (const char* const line :
       {"", "renju 9 win 1 b a1 a2", "freestyle 15 win 1 b z9 a2", "freestyle 15 win 1 b a1?"}) {
    BOOST_TEST(!parsePuzzle(line), line);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
