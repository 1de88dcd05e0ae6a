#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(computer_window, Window)

BOOST_AUTO_TEST_CASE(the_computer_replies_is_undone_and_is_remembered) {
  startNewGame({WXK_END});
  BOOST_TEST(shows("Black to move · Your turn"));
  BOOST_TEST(named("Freestyle")->GetLabel().Contains("Computer as White, level 2"));
  playByKeys("h8");
  BOOST_TEST(shows("Moves: 2"));
  BOOST_TEST(shows("The computer plays " + pointName(game().position().moves().back())));
  relaunch();
  playByKeys("a1");
  BOOST_TEST(shows("Moves: 4"));
  click(*named("Undo"));
  BOOST_TEST(shows("Moves: 2"));
}

BOOST_AUTO_TEST_CASE(a_seed_must_be_a_number) {
  inDialog('N', wxMOD_CONTROL | wxMOD_SHIFT, [&](wxDialog&) {
    for (const int key : {WXK_END, WXK_TAB, WXK_TAB, WXK_END}) {
      press(key);
    }
    press('M', wxMOD_ALT);
    pause();
    press('E', wxMOD_ALT);
    press('X');
    press(WXK_RETURN);
    BOOST_TEST(focusIs("Seed: A seed is a whole number"));
    press('7');
    press(WXK_RETURN);
  });
  BOOST_TEST(shows("H8, black"));
}

BOOST_AUTO_TEST_CASE(a_hint_moves_the_cursor_and_says_why) {
  playByKeys("h8 g8 i8 a1 j8 a3 k8");
  press(WXK_F4);
  BOOST_TEST(shows("Hint: Black has a four (H8, I8, J8, K8)."));
  BOOST_TEST(board().scene().outlines.size() == 1U);
  press(WXK_F4);
  BOOST_TEST(shows("Hint: L8 blocks Black's four."));
  BOOST_TEST(focusIs("L8, empty"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
