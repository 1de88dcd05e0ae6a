#include "gomoku/platform/outside_process.hpp"
#include "support/positions.hpp"
#include "window.hpp"

namespace gomoku::test {
namespace {

struct Coached : Window {
  OutsideRequest::Answer answerOf(const std::string& script) const {
    const std::filesystem::path path = home() / "rival engine";
    writeFile(path, "#!/bin/sh\n" + script + "\n");
    permissions(path, std::filesystem::perms::owner_all);
    std::optional<OutsideRequest::Answer> answer;
    const Subscription running = askOutsideEngine(
        {path.string(), positionAfter("h8"), Milliseconds(1), [&](auto given) { answer = given; }});
    BOOST_REQUIRE(eventually([&] { return answer.has_value(); }) ||
                  eventually([&] { return answer.has_value(); }));
    return *answer;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(coach_window, Coached)

BOOST_AUTO_TEST_CASE(one_key_shows_the_losing_move_and_the_better_one) {
  playByKeys("a1 h8 b1 i9 c1 h10 d1 o15 e1");
  press(WXK_F8);
  BOOST_TEST(shows("Move 8: Losing move"));
  BOOST_TEST(shows("White played O15."));
  BOOST_TEST(board().scene().cells.at(at("e1")).better);
  BOOST_TEST(board().scene().cells.at(at("o15")).played);
  BOOST_TEST(shows("O15, empty, the move that was played"));
  BOOST_TEST(board().scene().cells.at(at("o15")).foreseen == Stone::None);
  press(']', wxMOD_CONTROL);
  BOOST_TEST(focusIs("E1, empty, the better move, Step 1 of 2: White O15."));
  BOOST_TEST(board().scene().cells.at(at("o15")).foreseen == Stone::White);
  BOOST_TEST(board().scene().cells.at(at("o15")).number == 0);
}

BOOST_AUTO_TEST_CASE(live_analysis_marks_three_points_until_it_is_switched_off) {
  playByKeys("h8 i9");
  const auto marked = [&] {
    return std::ranges::count_if(board().scene().cells,
                                 [](const auto& cell) { return cell.second.better; });
  };
  press(WXK_F9);
  BOOST_TEST(eventually([&] { return marked() == 3; }));
  press(WXK_F9);
  BOOST_TEST(eventually([&] { return marked() == 0; }));
}

BOOST_AUTO_TEST_CASE(the_first_lesson_is_played_on_the_board) {
  press('U', wxMOD_CONTROL);
  BOOST_TEST(shows("Five stones in an unbroken row"));
  playByKeys("j8");
  BOOST_TEST(shows("Solved!"));
}

BOOST_AUTO_TEST_CASE(an_outside_engine_answers_or_its_fault_is_named) {
  using Answer = OutsideRequest::Answer;
  BOOST_CHECK(answerOf("echo OK; echo MESSAGE 1,2; printf '0,0\\r\\n'") == Answer(at("a15")));
  BOOST_CHECK(answerOf("echo OK; echo 7,7") == Answer(EngineFault::IllegalMove));
  BOOST_CHECK(answerOf("echo 99,0") == Answer(EngineFault::IllegalMove));
  BOOST_CHECK(answerOf("kill -KILL $$") == Answer(EngineFault::Crashed));
  BOOST_CHECK(answerOf("echo ERROR size") == Answer(EngineFault::Refuses));
  BOOST_CHECK(answerOf("yes MESSAGE more") == Answer(EngineFault::Floods));
  BOOST_CHECK(answerOf("sleep 100") == Answer(EngineFault::Silent));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
