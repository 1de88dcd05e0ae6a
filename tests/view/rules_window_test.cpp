#include "view/dialogs/rule_lessons.hpp"
#include "window.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(rules_window, Window)

BOOST_AUTO_TEST_CASE(renju_marks_refuses_and_explains_a_foul) {
  BOOST_TEST(shows("Freestyle, 15×15"));
  startWithMore('R', {WXK_END});
  BOOST_TEST(shows("Renju, 15×15"));
  playByKeys("f8 f10 g8 g10 h6 j10 h7 j9");
  BOOST_TEST(shows("H8, empty, forbidden"));
  BOOST_TEST(board().scene().cells.at(at("h8")).forbidden);
  for (const int key : {int{'H'}, int{'8'}, int{WXK_SPACE}}) {
    press(key);
  }
  BOOST_TEST(shows("H8 is forbidden to Black: double three"));
  BOOST_TEST(board().scene().foulLines.size() == 2U);
  BOOST_TEST(shows("Moves: 8"));
  playByKeys("l8");
  BOOST_TEST(board().scene().foulLines.empty());
  press('N', wxMOD_CONTROL);
  BOOST_TEST(shows("Moves: 0"));
  BOOST_TEST(shows("Renju, 15×15"));
}

BOOST_AUTO_TEST_CASE(the_grid_follows_the_size_and_such_a_game_sets_no_best_result) {
  const wxSize classicMinimum = frame().GetMinSize();
  startWithMore('S', {WXK_END});
  BOOST_TEST(focusIs("K11, empty"));
  BOOST_TEST(shows("T20, empty"));
  BOOST_TEST(frame().GetMinSize().y > classicMinimum.y);
  startWithMore('S', {WXK_HOME});
  BOOST_TEST(focusIs("E5, empty"));
  BOOST_TEST(eventually([&] { return board().GetChildren().size() == 81; }));
  playByKeys("e5 e4 f5 f4 g5 g4 h5 h4 i5");
  BOOST_TEST(shows("Black wins"));
  BOOST_TEST(shows("Best: none"));
}

BOOST_AUTO_TEST_CASE(the_diagrams_show_what_their_captions_say) {
  const auto wins = [](const Diagram& diagram) {
    return std::ranges::any_of(diagram.scene.cells,
                               [](const auto& cell) { return cell.second.winning; });
  };
  BOOST_TEST(wins(lessonOn(Rule::Freestyle).diagrams[1]));
  BOOST_TEST(!wins(lessonOn(Rule::Standard).diagrams[1]));
  std::vector<std::size_t> lines;
  for (const Diagram& diagram : lessonOn(Rule::Renju).diagrams) {
    lines.push_back(diagram.scene.foulLines.size());
  }
  BOOST_CHECK((lines == std::vector<std::size_t>{2, 2, 1, 0}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
