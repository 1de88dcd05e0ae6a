#include <wx/display.h>
#include <wx/stattext.h>

#include "view/accelerators.hpp"
#include "window.hpp"

namespace gomoku::test {
namespace {

struct Comfort : Window {
  void relaunchWith(const std::string& settings) {
    relaunch([&] { writeFile(home() / "config/wxgomoku/settings.ini", settings); });
  }
};

void checkNothingIsCutOff(wxWindow& parent) {
  for (wxWindow* child : parent.GetChildren()) {
    if (!child->IsShown()) {
      continue;
    }
    BOOST_TEST(parent.GetClientRect().Contains(child->GetRect()), accessibleName(child));
    if (dynamic_cast<wxStaticText*>(child) != nullptr) {
      BOOST_TEST(textFits(*child), accessibleName(child));
    }
    checkNothingIsCutOff(*child);
  }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(comfort, Comfort)

BOOST_AUTO_TEST_CASE(the_pointer_shows_a_ghost_and_a_double_click_places) {
  pointAt(board().cellAt(at("c3")));
  BOOST_TEST(eventually([&] { return board().scene().cells.contains(at("c3")); }));
  BOOST_TEST(board().scene().cells.at(at("c3")).ghost == Stone::Black);
  input.MouseDblClick();
  BOOST_TEST(focusIs("C3, black"));
  BOOST_TEST(shows("Moves: 1"));
}

BOOST_AUTO_TEST_CASE(one_click_places_when_asked) {
  relaunchWith("one_click=1\nmove_numbers=1\n");
  click(board().cellAt(at("d4")));
  BOOST_TEST(focusIs("D4, black"));
  BOOST_TEST(board().scene().cells.at(at("d4")).number == 1);
}

BOOST_AUTO_TEST_CASE(the_language_changes_at_once_and_is_remembered) {
  playByKeys("h8");
  inDialog(',', wxMOD_CONTROL, [this](wxDialog&) {
    for (const int key : {WXK_DOWN, WXK_END, WXK_ESCAPE}) {
      pause();
      press(key);
    }
  });
  BOOST_TEST(shows("白の番"));
  press(WXK_UP);
  BOOST_TEST(focusIs("H9, 空き"));
  relaunch();
  BOOST_TEST(shows("最初から"));
}

BOOST_AUTO_TEST_CASE(the_cover_can_disguise_the_title) {
  relaunchWith("disguise_title=1\n");
  for (const char* title : {"Budget", "Gomoku"}) {
    press(WXK_UP);
    press(WXK_ESCAPE);
    press(WXK_ESCAPE);
    BOOST_TEST(eventually([&] { return frame().GetTitle() == title; }));
  }
}

BOOST_AUTO_TEST_CASE(size_and_place_come_back) {
  relaunchWith("window_x=140\nwindow_y=90\nwindow_width=700\nwindow_height=650\n");
  relaunch();
  BOOST_CHECK(eventually([&] { return frame().GetPosition() == wxPoint(140, 90); }));
  BOOST_CHECK(eventually([&] { return frame().GetClientSize() == wxSize(700, 650); }));
}

BOOST_AUTO_TEST_CASE(a_window_left_on_a_lost_monitor_returns) {
  relaunchWith("window_x=5000\nwindow_y=-3000\nwindow_width=3800\nwindow_height=2000\n");
  BOOST_TEST(wxDisplay().GetGeometry().Contains(frame().GetScreenRect()));
}

BOOST_AUTO_TEST_CASE(no_label_is_cut_off_in_the_smallest_window_in_any_language) {
  for (const Language language : kLanguages) {
    relaunchWith("window_width=1\nwindow_height=1\nlanguage=" +
                 std::string(languageCode(language)));
    checkNothingIsCutOff(frame().gameView());
    playByKeys(kNineMoveWin);
    press(WXK_F2);
    pause();
    checkNothingIsCutOff(frame().gameView());
    BOOST_TEST(frame().GetSize().y <= 600);
  }
}

BOOST_AUTO_TEST_CASE(a_mac_is_told_of_its_own_keys_and_needs_no_f_key_or_option_arrow) {
  wxString all;
  for (const auto& [keys, action] : keyHelp(KeyStyle::Mac)) {
    all += ' ' + keys;
  }
  for (const char* const foreign : {"Ctrl", "Alt", " F", " Option+"}) {
    BOOST_TEST(!all.Contains(foreign), foreign);
  }
  BOOST_TEST(keyNameOf(Command::StepBack, KeyStyle::Mac).utf8_string() == "Cmd+Option+Left");
  wxKeyEvent optionLeft(wxEVT_KEY_DOWN);
  optionLeft.m_keyCode = WXK_LEFT;
  optionLeft.SetAltDown(true);
  BOOST_TEST(acceleratorsFor(KeyScope::Window, KeyStyle::Mac).GetCommand(optionLeft) == -1);
  BOOST_TEST(acceleratorsFor(KeyScope::Board, KeyStyle::Mac).GetCommand(optionLeft) ==
             idOf(Command::StepBack));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
