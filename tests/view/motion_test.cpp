#include <gtk/gtk.h>

#include "window.hpp"

namespace gomoku::test {
namespace {

struct Motion : Window {
  Motion() { setAnimations(true); }
  Motion(const Motion&) = delete;
  Motion& operator=(const Motion&) = delete;
  ~Motion() { gtk_settings_reset_property(gtk_settings_get_default(), "gtk-enable-animations"); }

  static void setAnimations(bool areOn) {
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", areOn ? TRUE : FALSE,
                 nullptr);
  }

  /// Without the event loop, so that no frame can pass unseen.
  void placeAtOnce(const std::string& moves) const {
    for (const Point point : points(moves)) {
      for (int clicks = 0; clicks < 2; ++clicks) {
        wxCommandEvent click(wxEVT_BUTTON);
        board().cellAt(point).HandleWindowEvent(click);
      }
    }
  }

  bool isAtRest() const { return board().motion() == BoardMotion::Frame(); }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(motion, Motion)

BOOST_AUTO_TEST_CASE(a_stone_and_a_winning_line_arrive_in_motion_that_delays_no_input_and_ends) {
  placeAtOnce("h8 h7");
  BOOST_CHECK(board().motion().arriving == at("h7"));
  BOOST_TEST(board().motion().shareOfLine == 1);
  placeAtOnce("i8 i7 j8 j7 k8 k7 l8");
  BOOST_TEST(game().position().isWon());
  BOOST_TEST(board().motion().shareOfLine < 1);
  BOOST_TEST(eventually([&] { return isAtRest(); }));
}

BOOST_AUTO_TEST_CASE(there_is_none_where_the_system_asks_for_less) {
  setAnimations(false);
  placeAtOnce(kNineMoveWin);
  BOOST_TEST(game().position().isWon());
  BOOST_TEST(isAtRest());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
