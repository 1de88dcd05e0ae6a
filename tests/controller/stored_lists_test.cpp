#include "gomoku/controller/settings/training_progress.hpp"
#include "support/program.hpp"

namespace gomoku::test {
namespace {

BySeat<std::string> pairNumber(int number) {
  return {"Ann", "Bob {" + std::to_string(number)};
}

Puzzle mistakeNumber(int number) {
  Puzzle puzzle;
  puzzle.position.arrange({number % 15, 0}, Stone::Black);
  puzzle.position.arrange({number / 15 % 15, 1}, Stone::White);
  puzzle.position.arrange({number / 225, 2}, Stone::White);
  return puzzle;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(stored_lists)

BOOST_AUTO_TEST_CASE(no_pair_is_forgotten) {
  Settings settings;
  for (int number = 0; number < 210; ++number) {
    writePairHistory({.tally = {.wins = {number + 1, 0}}}, pairNumber(number), settings);
  }
  BOOST_TEST(pairHistoryIn(settings, pairNumber(0)).tally.wins[0] == 1);
  BOOST_TEST(pairHistoryIn(settings, pairNumber(209)).tally.wins[0] == 210);
}

BOOST_AUTO_TEST_CASE(a_damaged_pair_costs_only_itself) {
  for (const char* const damaged :
       {R"({"draws":"x","handicap":0,"names":["a","b"],"wins":[1,0]})", R"({"names":["a"]})",
        "null", "7", R"({"draws":0,"handicap":0,"names":["a,"b"],"wins":[1,0]})", R"({"dra)"}) {
    BOOST_TEST_INFO_SCOPE(damaged);
    Settings settings{
        {"pairs", R"([{"draws":1,"handicap":0,"names":["A","B"],"wins":[2,3]},)" +
                      std::string(damaged) +
                      R"(,{"draws":0,"handicap":0,"names":["C","D"],"wins":[4,5]}])"}};
    writePairHistory({}, {"E", "F"}, settings);
    BOOST_CHECK((pairHistoryIn(settings, {"B", "A"}).tally == Tally{{3, 2}, 1}));
    BOOST_CHECK((pairHistoryIn(settings, {"C", "D"}).tally == Tally{{4, 5}, 0}));
  }
}

BOOST_AUTO_TEST_CASE(no_mistake_is_forgotten) {
  TrainingProgress progress;
  for (int number = 0; number < 230; ++number) {
    progress.addMistake(mistakeNumber(number), 0);
  }
  BOOST_TEST(progress.mistakesDue(0).size() == 230U);
}

BOOST_AUTO_TEST_CASE(a_damaged_mistake_costs_only_itself) {
  for (const char* const damaged : {R"("due":"soon")", R"("due:0)"}) {
    MemorySettings settings;
    BOOST_REQUIRE(editProgress(settings, [](TrainingProgress& progress) {
      progress.addMistake(mistakeNumber(1), 0);
      progress.addMistake(mistakeNumber(2), 0);
      progress.solved.insert(3);
      progress.strength.noteSuccess(1);
    }));
    std::string& stored = settings.values["training"];
    stored.replace(stored.find(R"("due":0)"), 7, damaged);
    const TrainingProgress progress = progressIn(settings.values);
    BOOST_TEST(progress.mistakes.size() == 1U);
    BOOST_TEST(progress.solved.contains(3));
    BOOST_TEST(progress.strength.halfGrades == 1);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
