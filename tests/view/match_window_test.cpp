#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(match_window, Window)

BOOST_AUTO_TEST_CASE(names_bring_a_score_and_a_rematch_swaps_colours) {
  BOOST_TEST(named("Undo") == nullptr);
  startNewGame("Two players", {WXK_TAB, 'A', WXK_TAB, 'B'});
  BOOST_TEST(shows("Black to move · a"));
  playByKeys(kNineMoveWin);
  BOOST_TEST(shows("1 – 0"));
  BOOST_TEST(board().scene().winningLines.size() == 1U);
  pause();
  click(*named("Rematch"));
  BOOST_TEST(shows("Black to move · b"));
  BOOST_TEST(focusIs("H8, empty"));
}

BOOST_AUTO_TEST_CASE(the_players_and_the_result_stand_beside_the_board_or_above_it) {
  startNewGame("Two players", {WXK_TAB, 'Z'});
  playByKeys(kNineMoveWin);
  BOOST_REQUIRE(shows("z wins"));
  const auto placeOf = [&](const char* name) { return named(name)->GetScreenRect(); };
  for (const char* const name : {"Player 2", "z wins"}) {
    BOOST_TEST(eventually([&] { return placeOf(name).x > board().GetScreenRect().GetRight(); }));
  }
  pause();
  frame().SetClientSize(560, 900);
  for (const char* const name : {"Player 2", "z wins"}) {
    BOOST_TEST(eventually([&] { return placeOf(name).GetBottom() < board().GetScreenRect().y; }));
  }
}

BOOST_AUTO_TEST_CASE(a_warning_says_first_that_the_player_can_win) {
  startWithMore('W', {WXK_DOWN});
  playByKeys("a1 h8 b1 i8 c1 j8");
  BOOST_TEST(shows("Watch out: White has an open three from H8 to J8."));
  playByKeys("d1 o15");
  BOOST_TEST(shows("You can win now: you have a four from A1 to D1, and can make five."));
}

BOOST_AUTO_TEST_CASE(an_opening_is_shaded_spoken_and_chosen_by_key) {
  startNewGame("A club game", {WXK_TAB, WXK_TAB, WXK_TAB, WXK_TAB, WXK_HOME, WXK_DOWN});
  BOOST_TEST(shows("Player 1: place a black stone on the centre."));
  playByKeys("h8 h9");
  BOOST_TEST(board().scene().cells.at(at("j10")).allowed);
  BOOST_TEST(!board().scene().cells.at(at("k10")).allowed);
  playByKeys("i9");
  BOOST_TEST(named("Renju")->GetLabel().Contains("D4 Kagetsu"));
  BOOST_TEST(focusIs(
      "I9, black, White to move · Player 2 chooses a colour, Player 2: take Black (key 1)"));
  BOOST_TEST(shows("Take White"));
  press('1');
  BOOST_TEST(shows("Player 2 took Black."));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
