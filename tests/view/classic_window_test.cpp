#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(classic_window, Window)

BOOST_AUTO_TEST_CASE(it_opens_ready_to_play) {
  BOOST_TEST(focusIs("H8, empty"));
  for (const char* name : {"Black to move", "Moves: 0", "Best: none", "Place stone", "Restart"}) {
    BOOST_TEST(accessibleName(named(name)) == name);
  }
  for (const Point point : game().board().points()) {
    BOOST_TEST(accessibleName(&board().cellAt(point)).starts_with(pointName(point) + ", empty"));
  }
}

BOOST_AUTO_TEST_CASE(a_win_locks_the_board_and_its_count_survives_a_relaunch) {
  playByKeys(kNineMoveWin);
  BOOST_TEST(shows("Black wins"));
  BOOST_TEST(board().scene().cells.at(at("h8")).winning);
  BOOST_TEST(board().scene().cells.at(at("l8")).lastMove);
  press(WXK_UP);
  press(WXK_SPACE);
  BOOST_TEST(focusIs("L9, empty, The game is over"));
  BOOST_TEST(shows("Moves: 9"));
  relaunch();
  BOOST_TEST(shows("Best: 9"));
  BOOST_TEST(shows("Moves: 0"));
}

BOOST_AUTO_TEST_CASE(an_occupied_point_is_refused_in_words) {
  press(WXK_RETURN);
  press(WXK_SPACE);
  BOOST_TEST(shows("H8 is taken"));
  BOOST_TEST(shows("White to move"));
  BOOST_TEST(shows("Moves: 1"));
}

BOOST_AUTO_TEST_CASE(the_keypad_works) {
  press(WXK_NUMPAD_LEFT);
  press(WXK_NUMPAD_ENTER);
  BOOST_TEST(focusIs("G8, black"));
}

BOOST_AUTO_TEST_CASE(the_buttons_act_and_hand_the_keyboard_back) {
  click(board().cellAt(at("c3")));
  BOOST_TEST(focusIs("C3, empty"));
  click(*named("Place stone"));
  BOOST_TEST(focusIs("C3, black"));
  press(WXK_UP);
  BOOST_TEST(focusIs("C4, empty"));
  click(*named("Restart"));
  BOOST_TEST(focusIs("H8, empty"));
  BOOST_TEST(shows("C3, empty"));
}

BOOST_AUTO_TEST_CASE(the_board_is_one_tab_stop) {
  playByKeys("g9");
  for (const char* next : {"Place stone", "Restart", "G9, black", "Place stone"}) {
    press(WXK_TAB);
    BOOST_TEST(focusIs(next), next);
  }
  press(WXK_RIGHT);
  BOOST_TEST(focusIs("H9, empty"));
  press('N', wxMOD_CONTROL);
  BOOST_TEST(shows("Moves: 0"));
}

BOOST_AUTO_TEST_CASE(arrows_move_the_cursor_after_the_help) {
  inDialog(WXK_F1, wxMOD_NONE, [this](wxDialog&) { input.Char(WXK_ESCAPE); });
  press(WXK_LEFT);
  BOOST_TEST(focusIs("G8, empty"));
}

BOOST_AUTO_TEST_CASE(an_unwritable_best_result_is_reported_in_the_window) {
  writeFile(home() / "config", "a file where the folder should be");
  playByKeys(kNineMoveWin);
  BOOST_TEST(shows("The best result could not be saved"));
  BOOST_TEST(shows("Best: 9"));
}

BOOST_AUTO_TEST_CASE(the_board_stays_square_whole_and_centred) {
  for (const wxSize size : {wxSize(1300, 620), wxSize(700, 1100), frame().GetMinSize()}) {
    pause();
    frame().SetSize(size);
    pause();
    BOOST_REQUIRE(
        eventually([&] { return frame().gameView().GetSize() == frame().GetClientSize(); }));
    const wxRect field = board().cellAt(at("a15")).GetRect() + board().cellAt(at("o1")).GetRect();
    const wxRect room = board().GetClientRect();
    BOOST_TEST(field.width == field.height);
    BOOST_TEST(room.Contains(field));
    BOOST_TEST(std::abs(field.x - (room.GetRight() - field.GetRight())) <= 2);
    BOOST_TEST(std::abs(field.y - (room.GetBottom() - field.GetBottom())) <= 2);
  }
  BOOST_TEST(frame().GetSize().x <= 800);
  BOOST_TEST(frame().GetSize().y <= 600);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
