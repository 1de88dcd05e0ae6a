#include <wx/menu.h>

#include "view/cover/cover_panel.hpp"
#include "window.hpp"

namespace gomoku::test {
namespace {

struct Boss : Window {
  void gesture() {
    press(WXK_ESCAPE);
    press(WXK_ESCAPE);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(cover, Boss)

BOOST_AUTO_TEST_CASE(it_hides_the_game_takes_its_keys_and_gives_it_back) {
  playByKeys("h8 i9");
  const wxRect cell = board().cellAt(at("i9")).GetScreenRect();
  gesture();
  BOOST_TEST(focusIs("Budget"));
  BOOST_TEST(named("H8") == nullptr);
  BOOST_TEST(frame().GetMenuBar()->FindMenu("Game") == wxNOT_FOUND);
  BOOST_CHECK(frame().GetTitle() == "Gomoku");
  for (const int key : {WXK_LEFT, WXK_SPACE, WXK_TAB, WXK_RETURN, WXK_F1}) {
    press(key);
  }
  press('N', wxMOD_CONTROL);
  press('Q', wxMOD_CONTROL);
  gesture();
  BOOST_TEST(focusIs("I9, white"));
  BOOST_TEST(shows("Moves: 2"));
  BOOST_CHECK(eventually([&] { return board().cellAt(at("i9")).GetScreenRect() == cell; }));
  press('N', wxMOD_CONTROL);
  BOOST_TEST(shows("Moves: 0"));
}

BOOST_AUTO_TEST_CASE(the_sheet_takes_typing_and_its_totals_follow) {
  gesture();
  BOOST_REQUIRE(focusIs("Budget"));
  const Budget& budget = dynamic_cast<CoverPanel&>(*named("Budget")).budget();
  for (const int key : std::vector<int>{'1', WXK_TAB, '2', '0', WXK_TAB, '9', WXK_BACK, WXK_TAB,
                                        '4', '0', '0', '0', WXK_RETURN}) {
    press(key);
  }
  BOOST_TEST(eventually([&] { return budget.shown({Budget::kColumns, 3}) == "4,021"; }));
}

BOOST_AUTO_TEST_CASE(it_works_with_a_menu_open) {
  bool open = false;
  frame().Bind(wxEVT_MENU_OPEN, [&](wxMenuEvent&) { open = true; });
  press('G', wxMOD_ALT);
  BOOST_REQUIRE(eventually([&] { return open; }));
  gesture();
  BOOST_TEST(focusIs("Budget"));
}

BOOST_AUTO_TEST_CASE(it_works_with_a_dialog_open) {
  inDialog(WXK_F1, wxMOD_NONE, [this](wxDialog&) { gesture(); });
  BOOST_TEST(focusIs("Budget"));
}

BOOST_AUTO_TEST_CASE(a_held_key_or_an_interrupted_gesture_does_nothing) {
  input.KeyDown(WXK_ESCAPE);
  wxMilliSleep(900);
  input.KeyUp(WXK_ESCAPE);
  for (const int key : {WXK_UP, WXK_ESCAPE, WXK_UP, WXK_ESCAPE, WXK_UP}) {
    press(key);
  }
  BOOST_TEST(focusIs("H11, empty"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
