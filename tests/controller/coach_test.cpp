#include <set>

#include "gomoku/controller/learn/learn.hpp"
#include "gomoku/controller/review/review.hpp"
#include "support/program.hpp"

namespace gomoku::test {
namespace {

constexpr const char* kLostGame = "h8 h9 i8 g9 j8 a1 k8 g8 l8";

struct Coaching : Program {
  void review(const std::string& moves) {
    enter(moves);
    run({Command::FindTurningPoint});
    analyst.finishJobs();
  }

  void attempt(const std::string& move) {
    enter(move);
    analyst.finishJobs();
  }

  void pose(PuzzleSet set, std::size_t index) {
    links.learn.chooseSet(set);
    links.learn.start(index);
  }

  std::size_t mistakesDue() {
    links.learn.chooseSet(PuzzleSet::Mistakes);
    return links.learn.sets().puzzles().size();
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(coach, Coaching)

BOOST_AUTO_TEST_CASE(the_review_goes_to_the_losing_move_and_try_again_plays_on) {
  review("a1 h8 b1 i9 c1 h10 d1 o15 e1");
  const MoveReview move = as<Review>().findings()->moves().at(as<Review>().shownMove().value());
  BOOST_TEST(move.verdict == Verdict::Losing);
  BOOST_TEST(move.number() == 8);
  BOOST_TEST(game().cursor() == at("e1"));
  BOOST_CHECK(activity().demonstration().drawing().line == points("o15 e1"));
  BOOST_CHECK(activity().demonstration().drawing().played == at("o15"));
  BOOST_TEST(activity().demonstration().shown() == 0);
  run({Command::LongerLine});
  BOOST_TEST(activity().demonstration().shown() == 1);
  run({Command::TryAgain});
  BOOST_TEST(activity().demonstration().shown() == 0);
  enter("e1");
  BOOST_TEST(as<Play>().isComputerDue());
  run({Command::EndPractice});
  BOOST_TEST(as<Review>().showsFaultyMove());
}

BOOST_AUTO_TEST_CASE(next_mistake_visits_every_marked_move_in_turn) {
  review("a1 h8 b1 i9 c1 h10 d1 o15 o1 o14 e1");
  const std::vector<std::size_t> marked = as<Review>().markedMoves();
  BOOST_REQUIRE(marked.size() > 1U);
  std::set<std::size_t> visited;
  for (std::size_t press = 0; press < marked.size(); ++press) {
    run({Command::NextMarkedMove});
    visited.insert(as<Review>().shownMove().value());
  }
  BOOST_CHECK(visited == std::set(marked.begin(), marked.end()));
}

BOOST_AUTO_TEST_CASE(a_verdict_stays_until_the_next_try_and_retry_starts_again) {
  pose(PuzzleSet::Lessons, 2);
  attempt("a1");
  run({Command::CursorUp, Command::ReadLines});
  BOOST_CHECK(as<Learn>().lastTry()->point == at("a1"));
  attempt("j8");
  BOOST_CHECK(as<Learn>().lastTry()->attempt.result == Attempt::Result::GoesOn);
  run({Command::RetryPuzzle});
  BOOST_TEST(shown().empty());
  BOOST_CHECK(!as<Learn>().lastTry());
  BOOST_TEST(as<Learn>().hasErred());
}

BOOST_AUTO_TEST_CASE(undo_takes_back_a_wrong_try_or_the_solution_before_it_leaves_the_lesson) {
  enter("h8 a1");
  run({Command::NextPuzzle});
  attempt("c3");
  run({Command::Undo});
  BOOST_CHECK(!as<Learn>().lastTry());
  run({Command::ShowSolution});
  analyst.finishJobs();
  run({Command::Undo});
  BOOST_TEST(!as<Learn>().showsSolution());
  run({Command::Undo});
  BOOST_TEST(shown() == "h8a1");
}

BOOST_AUTO_TEST_CASE(the_solution_of_every_lesson_is_shown_by_steps_and_solves_it) {
  for (std::size_t lesson = 0; lesson < course().size(); ++lesson) {
    pose(PuzzleSet::Lessons, lesson);
    run({Command::ShowSolution});
    analyst.finishJobs();
    BOOST_TEST(as<Learn>().showsSolution());
    BOOST_TEST(activity().demonstration().shown() == 1);
    BOOST_TEST(as<Learn>().hasErred());
    attempt(pointName(game().cursor()));
    const Attempt::Result result = as<Learn>().lastTry()->attempt.result;
    BOOST_TEST((result == Attempt::Result::GoesOn || result == Attempt::Result::Solved), lesson);
  }
}

BOOST_AUTO_TEST_CASE(learn_opens_even_when_the_chosen_set_has_nothing_left) {
  links.learn.chooseSet(PuzzleSet::Mistakes);
  BOOST_TEST(says(notice::Plain::NoPuzzles));
  run({Command::NextPuzzle});
  BOOST_CHECK(as<Learn>().puzzle().set == PuzzleSet::Lessons);
}

BOOST_AUTO_TEST_CASE(a_saved_review_has_comments_marks_and_the_better_line) {
  review(kLostGame);
  window.target = {"review.sgf", &fullFormat()};
  run({Command::SaveReview});
  BOOST_TEST(files.contents.at("review.sgf").find("BM[2]") != std::string::npos);
  BOOST_TEST(files.contents.at("review.sgf").find("TE[1]") != std::string::npos);
  const std::string played = mainLine();
  open("review.sgf");
  BOOST_TEST(mainLine() == played);
  BOOST_TEST(!controller.isEnabled(Command::SaveReview));
}

BOOST_AUTO_TEST_CASE(a_review_rests_under_the_cover_and_can_be_stopped) {
  enter(kLostGame);
  run({Command::FindTurningPoint});
  BOOST_TEST(analyst.busy);
  run({Command::StopReview});
  BOOST_TEST(!analyst.busy);
  run({Command::FindTurningPoint, Command::ToggleCover});
  BOOST_TEST(!analyst.busy);
}

BOOST_AUTO_TEST_CASE(live_analysis_follows_the_position_and_rests_when_it_is_off) {
  run({Command::ToggleAnalysis});
  enter("h8");
  analyst.analyses.front()({{{points("a1")}}});
  BOOST_TEST(activity().analysis()->latest().lines.empty());
  analyst.analyses.back()({{{points("i9")}}});
  BOOST_TEST(activity().analysis()->latest().lines.size() == 1U);
  BOOST_TEST(match().assisted);
  run({Command::ToggleAnalysis});
  BOOST_TEST(!analyst.busy);
  BOOST_TEST(activity().analysis()->latest().lines.empty());
  run({Command::ToggleAnalysis, Command::ToggleCover});
  BOOST_TEST(!analyst.busy);
}

BOOST_AUTO_TEST_CASE(a_wrong_try_is_refuted_and_a_right_one_is_stored) {
  enter("h8 i9");
  pose(PuzzleSet::Lessons, 3);
  attempt("a1");
  BOOST_TEST(shown().empty());
  BOOST_TEST(activity().demonstration().shown() == 2);
  attempt("h10");
  BOOST_TEST(as<Learn>().isSolved());
  run({Command::NextPuzzle});
  BOOST_CHECK(as<Learn>().puzzle().index == 4U);
  Program later = relaunched();
  later.links.learn.chooseSet(PuzzleSet::Lessons);
  BOOST_TEST(later.links.learn.sets().solved().at(3));
  run({Command::Undo});
  BOOST_TEST(shown() == "h8i9");
  BOOST_TEST(archive.games.empty());
}

BOOST_AUTO_TEST_CASE(a_mistake_comes_back_after_longer_and_longer) {
  review("a1 h8 b1 i9 c1 h10 d1 o15 e1");
  const std::size_t all = mistakesDue();
  for (const char* const day : {"2026-12-26", "2026-12-29"}) {
    pose(PuzzleSet::Mistakes, 0);
    attempt("e1");
    BOOST_TEST(mistakesDue() == all - 1);
    today = day;
    BOOST_TEST(mistakesDue() == all);
  }
  run({Command::ResetProgress});
  BOOST_TEST(mistakesDue() == 0U);
}

BOOST_AUTO_TEST_CASE(a_record_of_problems_is_a_set) {
  openText("(;GM[4]AB[aa][ba][ca][da]C[Easy])(;GM[4]AB[hh]PL[W];W[ii])(;GM[4])");
  pose(PuzzleSet::Record, 0);
  BOOST_TEST(links.learn.sets().puzzles().size() == 2U);
  attempt("e15");
  run({Command::NextPuzzle});
  attempt("i7");
  BOOST_CHECK((links.learn.sets().solved() == std::vector{true, true}));
}

BOOST_AUTO_TEST_CASE(an_outside_engine_that_fails_leaves_the_game_and_can_be_asked_again) {
  startWith({.againstComputer = true, .computer = {.program = "/bin/rival"}});
  enter("h8");
  OutsideRequest(*outside.lock()).done(EngineFault::Crashed);
  BOOST_TEST(noticeOf<notice::EngineFailed>()->fault == EngineFault::Crashed);
  BOOST_TEST(outside.expired());
  run({Command::Place});
  OutsideRequest(*outside.lock()).done(at("i9"));
  BOOST_TEST(relaunched().match().seats.second.computer->program == "/bin/rival");
  enter("a1");
  run({Command::ToggleCover});
  BOOST_TEST(outside.expired());
  BOOST_TEST(shown() == "h8i9a1");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
