#include "coaching.hpp"
#include "gomoku/controller/learn/homework.hpp"

namespace gomoku::test {
namespace {

/// Only H8 makes a four and a three at once.
constexpr const char* kOneSolution = "(;GM[4]AB[eh][fh][gh][hj][hi]AW[dh][aa][oa][ao][oo]PL[B])";
/// Both ends of the open three win.
constexpr const char* kTwoSolutions = "(;GM[4]AB[gh][hh][ih]AW[aa][oa][ao]PL[B])";

struct Composing : Coaching {
  const std::vector<Problem>& problems() const { return links.problems.set().problems(); }
  const PositionSolver& solver() const { return as<Study>().solver(); }

  void addProblem(const std::string& record) {
    openText(record);
    run({Command::AddProblem});
    librarian.finishJobs();
  }

  /// The chosen problems of the hand-out that is offered, with their answers.
  std::vector<Puzzle> handOut() {
    std::vector<Puzzle> puzzles;
    window.onHomework = [&](const HomeworkSheet& sheet) {
      analyst.finishJobs();
      BOOST_TEST(sheet.missingAnswers() == 0);
      for (const std::size_t index : sheet.chosen()) {
        puzzles.push_back(sheet.problems()[index].puzzle);
      }
    };
    run({Command::PrintSheet});
    BOOST_REQUIRE(!puzzles.empty());
    return puzzles;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(solving_and_composing, Composing)

BOOST_AUTO_TEST_CASE(a_win_by_threes_is_found_for_white_and_added_to_the_tree) {
  openText("(;GM[4]RU[Renju]AB[aa][oa][ao][oo]AW[fh][gh][hj][hi]PL[W])");
  ask(Command::FindWin);
  BOOST_REQUIRE(solver().win() != nullptr);
  BOOST_TEST(solver().win()->moves == 3);
  BOOST_TEST(!solver().win()->isVcf);
  BOOST_TEST(!isUnsaved());
  run({Command::LongerLine, Command::AddLine, Command::StepToEnd});
  BOOST_TEST(game().position().outcome() == Outcome::WhiteWins);
}

BOOST_AUTO_TEST_CASE(a_selected_line_of_the_analysis_takes_the_place_of_the_win) {
  openText("(;GM[4]RU[Renju]AB[aa][oa][ao][oo]AW[fh][gh][hj][hi]PL[W])");
  run({Command::ToggleAnalysis});
  ask(Command::FindWin);
  engine::Analysis analysis{.depth = 7};
  analysis.lines = {{.moves = points("b2 c3")}};
  EnginePort::AnalysisHandler(analyst.analyses.back())(analysis);
  BOOST_REQUIRE(solver().win() != nullptr);

  links.analysis.selectLine(0);
  BOOST_TEST(solver().win() == nullptr);
  run({Command::AddLine});
  BOOST_TEST(mainLine() == "b2c3");
}

BOOST_AUTO_TEST_CASE(solving_a_game_works_on_a_copy_and_the_answer_goes_with_the_position) {
  enter("h8 a1 i8 a3 j8");
  ask(Command::FindDefences);
  BOOST_REQUIRE(solver().defences() != nullptr);
  BOOST_CHECK(solver().defences()->holding() == points("g8 k8"));
  enter("k8");
  BOOST_TEST(solver().defences() == nullptr);
  BOOST_TEST(play().position().moveCount() == 5);
}

BOOST_AUTO_TEST_CASE(a_search_can_be_stopped_and_its_late_answer_is_dropped) {
  openText(kOneSolution);
  run({Command::FindWin});
  const EnginePort::Job late = analyst.job;
  run({Command::StopSearching});
  BOOST_TEST(says(notice::Plain::SearchStopped));
  analyst.job = late;
  analyst.finishJobs();
  BOOST_TEST(solver().win() == nullptr);
}

BOOST_AUTO_TEST_CASE(a_second_solution_is_told_and_the_set_outlasts_the_program) {
  addProblem(kOneSolution);
  addProblem(kTwoSolutions);
  BOOST_TEST(noticeOf<notice::ProblemsChecked>() != nullptr);
  addProblem(kTwoSolutions);
  BOOST_TEST(says(notice::Plain::AlreadyInProblemSet));

  Program next = relaunched();
  next.links.problems.load();
  const std::vector<Problem>& kept = next.links.problems.set().problems();
  BOOST_REQUIRE(kept.size() == 2U);
  BOOST_TEST(kept[0].puzzle.answer.at(0) == at("h8"));
  BOOST_TEST(kept[0].otherSolutions.empty());
  BOOST_TEST(kept[1].otherSolutions.size() == 1U);
  BOOST_TEST(!next.librarian.busy);
}

BOOST_AUTO_TEST_CASE(a_problem_that_was_not_checked_yet_is_checked_at_the_next_start) {
  openText(kOneSolution);
  run({Command::AddProblem});
  Program next = relaunched();
  next.links.problems.load();
  next.librarian.finishJobs();
  BOOST_TEST(next.links.problems.set().problems().at(0).puzzle.answer.at(0) == at("h8"));
}

BOOST_AUTO_TEST_CASE(a_problem_that_cannot_be_stored_is_reported) {
  problemStore.writable = false;
  addProblem(kOneSolution);
  BOOST_TEST(says(notice::Plain::ProblemsNotSaved));
  BOOST_TEST(problems().empty());
}

BOOST_AUTO_TEST_CASE(learn_poses_the_set) {
  addProblem(kTwoSolutions);
  links.problems.solve();
  analyst.finishJobs();
  BOOST_TEST(kind() == ActivityKind::Learn);
  BOOST_CHECK(game().board() == problems()[0].puzzle.position.board());
}

BOOST_AUTO_TEST_CASE(a_saved_set_comes_back_and_a_removal_is_asked_about) {
  addProblem(kOneSolution);
  addProblem(kTwoSolutions);
  window.exported = "set.sgf";
  links.problems.askAndSave();
  window.agrees = false;
  links.problems.askAndClear();
  BOOST_TEST(problems().size() == 2U);
  window.agrees = true;
  links.problems.askAndRemove(0);
  BOOST_TEST(problems().size() == 1U);
  open("set.sgf");
  links.problems.addProblemsOfRecord();
  BOOST_REQUIRE(problems().size() == 2U);
  BOOST_TEST(problems()[1].puzzle.answer.at(0) == at("h8"));
}

BOOST_AUTO_TEST_CASE(a_hand_out_is_made_of_the_set) {
  addProblem(kOneSolution);
  addProblem(kTwoSolutions);
  BOOST_TEST(handOut().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_hand_out_is_made_of_a_reviews_mistakes) {
  review("a1 h8 b1 i9 c1 h10 d1 o15 e1");
  BOOST_CHECK(handOut().back().answer == points("e1"));
}

BOOST_AUTO_TEST_CASE(a_hand_out_of_a_review_ends_with_the_win_that_followed) {
  review("h8 h9 i8 i9 j8 a1 k8 g8 l8");
  const std::vector<Puzzle> puzzles = handOut();
  BOOST_CHECK(puzzles.front().mistake);
  BOOST_CHECK(puzzles.back().goal == Puzzle::Goal::Win);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
