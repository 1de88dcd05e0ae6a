#include "support/corpus.hpp"

#include "support/program.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(corpus, Program)

BOOST_AUTO_TEST_CASE(a_library_of_wins_by_fours_becomes_a_solved_problem_set) {
  openText(contentOf(corpusFolder() / "lib/VCF.lib"));
  links.problems.addProblemsOfRecord();
  librarian.finishJobs();
  const std::vector<Problem>& gathered = links.problems.set().problems();
  BOOST_TEST(gathered.size() == 31U);
  for (const Problem& problem : gathered) {
    Position position = problem.puzzle.position;
    for (const Point point : problem.puzzle.answer) {
      position.play(point);
    }
    BOOST_REQUIRE(position.isWon());
    BOOST_TEST(resultOf(position)->winner == problem.puzzle.position.toMove());
  }
}

BOOST_AUTO_TEST_CASE(find_a_win_finds_a_long_one_that_needs_threes) {
  openText(contentOf(corpusFolder() / "awkward/white-wins-by-threes.sgf"));
  run({Command::FindWin});
  analyst.finishJobs();
  run({Command::AddLine, Command::StepToEnd});
  BOOST_TEST(resultOf(game().position()).value().winner == Stone::White);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
