#include <wx/dataview.h>

#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(computer_window, Window)

BOOST_AUTO_TEST_CASE(the_computer_replies_is_undone_and_is_remembered) {
  startNewGame("The computer");
  BOOST_TEST(shows("Black to move · Your turn"));
  BOOST_TEST(named("Freestyle")->GetLabel().Contains("Computer as White, level 1"));
  playByKeys("h8");
  BOOST_TEST(shows("Moves: 2"));
  BOOST_TEST(shows("The computer plays " + pointName(game().position().moves().back())));
  relaunch();
  playByKeys("a1");
  BOOST_TEST(shows("Moves: 4"));
  click(*named("Undo"));
  BOOST_TEST(shows("Moves: 2"));
}

BOOST_AUTO_TEST_CASE(the_ladder_describes_each_level_with_its_score_and_opens_at_the_players_step) {
  relaunchWith("level1_wins=4\nlevel1.5_wins=2\nlevel1.5_losses=3\n");
  inDialog('N', wxMOD_CONTROL | wxMOD_SHIFT, [&](wxDialog&) {
    choosePreset("The computer");
    press(WXK_TAB);
    pause();
    const auto& ladder = dynamic_cast<wxDataViewListCtrl&>(*wxWindow::FindFocus());
    BOOST_TEST(ladder.GetItemCount() == 14);
    BOOST_TEST(ladder.GetTextValue(1, 1).utf8_string() == "Blocks most open threes");
    BOOST_TEST(ladder.GetTextValue(1, 2).utf8_string() == "Won 2, lost 3");
    BOOST_TEST(ladder.GetSelectedRow() == 2);
    press(WXK_DOWN);
    input.Char(WXK_RETURN);
  });
  BOOST_TEST(shows("Freestyle, 15×15  ·  Computer as White, level 2.3"));
}

BOOST_AUTO_TEST_CASE(a_seed_must_be_a_number) {
  inDialog('N', wxMOD_CONTROL | wxMOD_SHIFT, [&](wxDialog&) {
    choosePreset("The computer");
    press('Y', wxMOD_ALT);
    press(WXK_END);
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
  BOOST_TEST(shows("Hint: Black has a four from H8 to K8."));
  BOOST_TEST(board().scene().outlines.size() == 1U);
  pause();
  click(*named("Show the point"));
  BOOST_TEST(shows("Hint: L8 blocks Black's four."));
  BOOST_TEST(focusIs("L8, empty"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
