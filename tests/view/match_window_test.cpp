#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(match_window, Window)

BOOST_AUTO_TEST_CASE(names_bring_a_score_and_a_rematch_swaps_colours) {
  BOOST_TEST(named("Undo") == nullptr);
  startNewGame({WXK_TAB, 'A', WXK_TAB, 'B'});
  BOOST_TEST(shows("Black to move · a"));
  playByKeys(kNineMoveWin);
  BOOST_TEST(shows("1 – 0"));
  BOOST_TEST(board().scene().winningLines.size() == 1U);
  pause();
  click(*named("Rematch"));
  BOOST_TEST(shows("Black to move · b"));
  BOOST_TEST(focusIs("H8, empty"));
}

BOOST_AUTO_TEST_CASE(the_players_stand_beside_the_board_in_a_wide_window) {
  startNewGame({WXK_TAB, 'Z'});
  BOOST_REQUIRE(shows("z"));
  const auto name = [&] { return named("z")->GetScreenRect(); };
  BOOST_TEST(eventually([&] { return name().GetBottom() < board().GetScreenRect().y; }));
  frame().SetClientSize(1000, 640);
  BOOST_TEST(eventually([&] { return name().GetRight() < board().GetScreenRect().x; }));
}

BOOST_AUTO_TEST_CASE(an_opening_is_shaded_spoken_and_chosen_by_key) {
  startNewGame({WXK_TAB, WXK_TAB, WXK_TAB, WXK_END, WXK_TAB, WXK_DOWN});
  BOOST_TEST(shows("Player 1: place a black stone on the centre."));
  playByKeys("h8 h9");
  BOOST_TEST(board().scene().cells.at(at("j10")).allowed);
  BOOST_TEST(!board().scene().cells.at(at("k10")).allowed);
  playByKeys("i9");
  BOOST_TEST(named("Renju")->GetLabel().Contains("D4 Kagetsu"));
  BOOST_TEST(focusIs("I9, black, White to move · Player 2, Player 2: press 1 to take Black"));
  BOOST_TEST(shows("Take White"));
  press('1');
  BOOST_TEST(shows("Player 2 took Black."));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
