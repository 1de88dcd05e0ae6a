#include "support/positions.hpp"
#include "window.hpp"

namespace gomoku::test {
namespace {

struct Coached : Window {
  bool textHolds(const std::string& prefix, const std::string& part) const {
    return shows(prefix) && accessibleName(named(prefix)).find(part) != std::string::npos;
  }

  /// A review takes longer than shows() waits.
  bool showsAfterSearch(const std::string& text) const {
    constexpr int kMostWaits = 20;
    for (int wait = 0; wait < kMostWaits; ++wait) {
      if (shows(text)) {
        return true;
      }
    }
    return false;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(coach_window, Coached)

BOOST_AUTO_TEST_CASE(the_review_asks_judges_and_brings_the_mistake_back_as_a_puzzle) {
  playByKeys("h8 g9 g7 i9 h10 h9 j9 i8 j7 i10 j8 i7 i6 i11");
  press(WXK_F8);
  BOOST_REQUIRE(showsAfterSearch("Move 11: Losing move"));
  BOOST_TEST(textHolds("Black played J8", "Find a better move for Black"));
  BOOST_TEST(board().scene().cells.at(at("j8")).played);
  BOOST_TEST(shows("J8, empty, the move that was played"));
  BOOST_TEST(board().scene().outlines.empty());
  for (const int key : {int{'A'}, int{'1'}, int{WXK_SPACE}}) {
    press(key);
  }
  BOOST_TEST(showsAfterSearch("Not yet. After A1, White plays"));
  press(WXK_F4, wxMOD_SHIFT);
  BOOST_TEST(
      shows("This left White's open three unblocked (I8 to I10). Blocking at I7 was better."));
  BOOST_TEST(board().scene().outlines.size() == 1U);
  BOOST_TEST(board().scene().cells.at(at("i7")).better);
  BOOST_TEST(board().scene().cells.at(at("i7")).foreseen == Stone::Black);
  BOOST_TEST(board().scene().cells.at(at("i7")).number == 0);
  press('U', wxMOD_CONTROL);
  BOOST_TEST(textHolds("Five stones", "from your own games"));
  press(WXK_F12, wxMOD_SHIFT);
  BOOST_TEST(shows("Find a better move than J8"));
  playByKeys("i7");
  BOOST_TEST(shows("Solved!"));
}

BOOST_AUTO_TEST_CASE(after_a_click_in_learns_lists_the_board_has_the_keyboard) {
  press('U', wxMOD_CONTROL);
  for (const char* const list : {"Set of puzzles", "Puzzles"}) {
    BOOST_REQUIRE(shows(list));
    pause();
    const Position before = game().position();
    click(*named(list));
    BOOST_TEST(eventually([&] { return game().position() != before; }), list);
    BOOST_TEST(eventually([&] { return board().IsDescendant(wxWindow::FindFocus()); }), list);
  }
}

BOOST_AUTO_TEST_CASE(the_lesson_on_the_trap_draws_its_cross_on_whites_turn) {
  std::string solved = "0";
  for (const Exercise& puzzle : coursePuzzles()) {
    solved += "," + std::to_string(puzzle.id);
  }
  for (const Exercise& lesson : courseLessons().first(courseLessons().size() - 1)) {
    solved += "," + std::to_string(lesson.id);
  }
  relaunchWith(R"(training={"solved":[)" + solved + "]}");
  press('U', wxMOD_CONTROL);
  BOOST_TEST(shows("H8, empty, forbidden to Black"));
  BOOST_TEST(board().scene().cells.at(at("h8")).forbidden);
  playByKeys("i9");
  BOOST_TEST(shows("Good. Black cannot block at H8"));
}

BOOST_AUTO_TEST_CASE(live_analysis_marks_three_points_until_it_is_switched_off) {
  playByKeys("h8 i9");
  const auto marked = [&] {
    return std::ranges::count_if(board().scene().cells,
                                 [](const auto& cell) { return cell.second.rating.has_value(); });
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
