#include <set>

#include "controller/coaching.hpp"

namespace gomoku::test {
namespace {

struct Learning : Coaching {
  const ListedPuzzle& onShow() const { return as<Learn>().puzzle(); }

  /// Plays the right moves without asking the window for them, which would count as help.
  void solve() {
    static engine::Engine solver;
    while (!as<Learn>().isSolved()) {
      attempt(pointName(solutionOf(solver, onShow().puzzle, game().position()).line.at(0)));
    }
  }

  int grade() const { return progressIn(settings.values).strength.grade(); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(learn, Learning)

BOOST_AUTO_TEST_CASE(a_verdict_stays_until_the_next_try_and_retry_starts_again) {
  pose(Chapter::Fours, 1);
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
  BOOST_CHECK(!as<Learn>().helpOnShow());
  run({Command::Undo});
  BOOST_TEST(shown() == "h8a1");
}

BOOST_AUTO_TEST_CASE(hints_come_in_steps_and_only_the_first_is_free) {
  pose(Chapter::Forks, 0);
  ask(Command::Hint);
  BOOST_CHECK(as<Learn>().helpOnShow() == HintStage::Kind);
  BOOST_CHECK(drawing().outlines.size() == 2U && !drawing().better);
  BOOST_TEST(!as<Learn>().hasErred());
  attempt("h10");
  BOOST_CHECK(!as<Learn>().helpOnShow());
  ask(Command::Hint);
  BOOST_CHECK(drawing().better == at("i8") && drawing().line.empty());
  BOOST_TEST(as<Learn>().hasErred());
  ask(Command::Hint);
  ask(Command::Hint);
  BOOST_CHECK(as<Learn>().helpOnShow() == HintStage::Line);
  BOOST_TEST(activity().demonstration().shown() == 2);
  attempt("i8");
  ask(Command::Hint);
  BOOST_CHECK(as<Learn>().helpOnShow() == HintStage::Kind);
}

BOOST_AUTO_TEST_CASE(a_slower_win_gets_another_try_that_still_counts_as_the_first) {
  pose(Chapter::Fours, 1);
  attempt("i7");
  BOOST_CHECK(as<Learn>().lastTry()->attempt.result == Attempt::Result::Slower);
  BOOST_TEST(shown().empty());
  BOOST_TEST(!as<Learn>().hasErred());
}

BOOST_AUTO_TEST_CASE(learn_opens_even_when_the_chosen_set_has_nothing_left) {
  run({Command::PractiseMistakes});
  BOOST_TEST(says(notice::Plain::NoMistakesDue));
  run({Command::NextPuzzle});
  BOOST_TEST(onShow().exercise == courseLessons().data());
}

BOOST_AUTO_TEST_CASE(a_wrong_try_is_refuted_and_a_right_one_is_stored) {
  enter("h8 i9");
  pose(Chapter::Threes, 0);
  attempt("a1");
  BOOST_TEST(shown().empty());
  BOOST_TEST(activity().demonstration().shown() == 2);
  attempt("h10");
  BOOST_TEST(as<Learn>().isSolved());
  run({Command::NextPuzzle});
  BOOST_TEST(onShow().exercise == exercisesOf(Chapter::Threes).at(1));
  Program later = relaunched();
  later.links.learn.chooseSet(Chapter::Threes);
  BOOST_TEST(later.links.learn.sets().puzzles().at(0).isSolved);
  BOOST_TEST(later.links.learn.sets().progress().at(2).solved == 1);
  run({Command::Undo});
  BOOST_TEST(shown() == "h8i9");
  BOOST_TEST(archive.games.empty());
}

BOOST_AUTO_TEST_CASE(its_lessons_and_five_puzzles_pass_a_chapter) {
  for (int count = 0; count < 7; ++count) {
    BOOST_CHECK(!links.learn.sets().upNext());
    run({Command::NextPuzzle});
    BOOST_CHECK(onShow().set == PuzzleSet(Chapter::FiveInARow));
    solve();
  }
  BOOST_CHECK(links.learn.sets().upNext() == PuzzleSet(Chapter::Fours));
  BOOST_TEST(links.learn.sets().progress().at(0).isPassed);
  BOOST_TEST(links.learn.sets().leftToPass(Chapter::Fours) == 7);
  Program later = relaunched();
  later.run({Command::NextPuzzle});
  BOOST_CHECK(later.as<Learn>().puzzle().set == PuzzleSet(Chapter::Fours));
  run({Command::NextPuzzle});
  BOOST_TEST(onShow().exercise == exercisesOf(Chapter::Fours).front());

  links.learn.chooseSet(Chapter::FiveInARow);
  solve();
  run({Command::NextPuzzle});
  BOOST_CHECK(onShow().set == PuzzleSet(Chapter::FiveInARow));
}

BOOST_AUTO_TEST_CASE(the_mixed_set_follows_the_players_strength) {
  links.learn.chooseSet(ExtraSet::Mixed);
  BOOST_TEST(onShow().exercise->grade == 1);
  std::set<Chapter> chapters;
  for (int count = 0; count < 14; ++count) {
    chapters.insert(onShow().exercise->chapter);
    solve();
    run({Command::NextPuzzle});
    BOOST_TEST(std::abs(onShow().exercise->grade - grade()) <= 1);
  }
  BOOST_TEST(grade() == 7);
  BOOST_TEST(chapters.size() >= 4U);
  BOOST_TEST(!chapters.contains(Chapter::Fouls));
  ask(Command::ShowSolution);
  run({Command::RetryPuzzle});
  ask(Command::ShowSolution);
  solve();
  BOOST_TEST(grade() == 6);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_announced_and_comes_back_after_longer_and_longer) {
  run({Command::NextPuzzle, Command::BackToGame});
  review(kLostByBlack);
  run({Command::NextPuzzle});
  const int all = links.learn.sets().mistakesDue();
  for (const char* const day : {"2026-12-26", "2026-12-29"}) {
    run({Command::PractiseMistakes});
    BOOST_CHECK(drawing().played == at("j8"));
    attempt("i7");
    BOOST_TEST(links.learn.sets().mistakesDue() == all - 1);
    today = day;
    BOOST_TEST(std::cmp_equal(mistakesDue(), all));
  }
  run({Command::ResetProgress});
  BOOST_TEST(mistakesDue() == 0U);
}

BOOST_AUTO_TEST_CASE(a_record_of_problems_is_a_set) {
  openText("(;GM[4]AB[aa][ba][ca][da]C[Easy])(;GM[4]AB[hh]PL[W];W[ii])(;GM[4])");
  pose(ExtraSet::Record, 0);
  attempt("e15");
  run({Command::NextPuzzle});
  attempt("i7");
  links.learn.chooseSet(ExtraSet::Record);
  BOOST_TEST(links.learn.sets().progress().back().total == 2);
  BOOST_TEST(links.learn.sets().progress().back().solved == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
