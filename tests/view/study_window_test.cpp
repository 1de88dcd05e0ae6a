
#include <wx/choice.h>
#include <wx/utils.h>

#include "gomoku/text/analysis_text.hpp"
#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(study_window, Window)

BOOST_AUTO_TEST_CASE(stones_are_set_up_by_keyboard) {
  press('E', wxMOD_CONTROL | wxMOD_SHIFT);
  BOOST_TEST(shows("Editing: a click or Space adds a black stone"));
  playByKeys("h8 i8");
  BOOST_TEST(focusIs("I8, black"));
  press('Z', wxMOD_CONTROL);
  BOOST_TEST(focusIs("I8, empty"));
}

BOOST_AUTO_TEST_CASE(switching_set_up_off_takes_its_message_away) {
  press('E', wxMOD_CONTROL | wxMOD_SHIFT);
  playByKeys("h8");
  press('E', wxMOD_CONTROL | wxMOD_SHIFT);
  BOOST_TEST(eventually([&] { return named("Editing:") == nullptr; }));
  BOOST_TEST(shows("Studying a copy"));
  BOOST_TEST(shows("This is a copy."));
  pause();
  click(*named("Back to the game"));
  BOOST_TEST(focusIs("H8, empty"));
  press('E', wxMOD_CONTROL | wxMOD_SHIFT);
  BOOST_TEST(shows("Editing:"));
  press('E', wxMOD_CONTROL | wxMOD_SHIFT);
  BOOST_TEST(eventually([&] { return named("Editing:") == nullptr; }));
  BOOST_TEST(named("Back to the game") == nullptr);
}

BOOST_AUTO_TEST_CASE(the_games_tab_lists_and_filters_the_earlier_games) {
  playByKeys(kNineMoveWin);
  press('F', wxMOD_CONTROL);
  BOOST_TEST(shows("1 of 1 earlier games"));
  BOOST_TEST(focusIs("Player:"));
  press('X');
  BOOST_TEST(shows("0 of 1 earlier games"));
  press('N', wxMOD_CONTROL);
  BOOST_TEST(shows("Moves: 0"));
  press('G', wxMOD_ALT);
  pause();
  press('G');
  BOOST_TEST(shows("1 of 1 earlier games"));
  BOOST_TEST(focusIs("Games"));
  press('F', wxMOD_CONTROL);
  BOOST_TEST(focusIs("Player:"));
  press('G', wxMOD_ALT);
  pause();
  press('G');
  BOOST_TEST(focusIs("Games"));
  pause();
  press(WXK_RETURN);
  BOOST_TEST(shows("Moves: 9"));
  BOOST_TEST(focusIs("H8, black"));
}

BOOST_AUTO_TEST_CASE(the_tools_and_the_steps_are_buttons_under_the_board) {
  playByKeys("h8 i9");
  press(WXK_F9);
  BOOST_TEST(showsButtons({"Find a win", "Defences", "Add to the problem set", "Add the line",
                           "Engines...", "Back to the game", "Play moves", "Black stone",
                           "White stone", "Erase a stone", "Label", "Mark", "To the start",
                           "One move back", "One move forward", "To the end"}));
  for (const char* const part :
       {"Best lines", "Depth ", "Tree", "Comment", "Search comments and labels"}) {
    BOOST_TEST(shows(part), part);
  }
  pause();
  click(*named("One move back"));
  BOOST_TEST(shows("Moves: 1"));
  click(*named("White stone"));
  BOOST_TEST(shows("Editing:"));
  click(board().cellAt(at("c3")));
  BOOST_TEST(focusIs("C3, white"));
}

BOOST_AUTO_TEST_CASE(the_wheel_changes_no_filter) {
  playByKeys(kNineMoveWin);
  press('F', wxMOD_CONTROL);
  BOOST_TEST(shows("1 of 1 earlier games"));
  pause();
  auto* const result = dynamic_cast<wxChoice*>(named("Result:")->GetNextSibling());
  BOOST_REQUIRE(result != nullptr);
  pointAt(*result);
  BOOST_REQUIRE(wxExecute("xdotool click --repeat 2 5", wxEXEC_SYNC) == 0);
  pause();
  BOOST_TEST(result->GetSelection() == 0);
}

BOOST_AUTO_TEST_CASE(only_a_proved_result_is_certain) {
  BOOST_TEST(scoreText(engine::winIn(17)) == "Wins in 9");
  BOOST_TEST(scoreText(-engine::winIn(8)) == "Loses in 4");
  BOOST_TEST(shortScoreText(engine::winIn(1)) == "W1");
  BOOST_TEST(scoreText(0) == "50%");
}

BOOST_AUTO_TEST_CASE(a_proved_line_that_stops_before_the_five_says_that_it_goes_on) {
  const engine::Analysis analysis{.depth = 7};
  const auto textOfWinIn = [&](int plies) {
    return analysedLineText(analysis, {.moves = points("j8 g8 k8"), .score = engine::winIn(plies)});
  };
  BOOST_TEST(textOfWinIn(3) == "Wins in 2   J8 G8 K8");
  BOOST_TEST(textOfWinIn(7) == wxString(L"Wins in 4   J8 G8 K8 …"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
