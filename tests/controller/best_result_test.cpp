#include "support/program.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(best_result, Program)

BOOST_AUTO_TEST_CASE(it_is_written_at_the_win_and_only_falls) {
  BOOST_TEST(!best());
  enter(kElevenMoveWin);
  BOOST_TEST(settings.values["best"] == "11");
  controller.execute(Command::Restart);
  enter(kNineMoveWin);
  BOOST_TEST(says(notice::Plain::NewBest));
  controller.execute(Command::Restart);
  enter(kElevenMoveWin);
  BOOST_TEST(!controller.notices().current());
  BOOST_CHECK(best() == 9);
  BOOST_TEST(settings.values["best"] == "9");
}

BOOST_AUTO_TEST_CASE(a_draw_does_not_count) {
  enter(drawnGame());
  BOOST_TEST(game().position().outcome() == Outcome::Draw);
  BOOST_TEST(!best());
}

BOOST_AUTO_TEST_CASE(impossible_values_count_as_none_and_are_replaced) {
  for (const char* value : {"", "8", "0", "-5", "226", "12x", "9.5", "99999999999999999999"}) {
    settings.values["best"] = value;
    BestResult stored(settings);
    BOOST_TEST(!stored.moves(), value);
    BOOST_TEST(stored.recordWin(40) == BestResult::Verdict::Saved);
    BOOST_TEST(settings.values["best"] == "40");
  }
}

BOOST_AUTO_TEST_CASE(another_windows_better_result_stands) {
  settings.values["best"] = "10";
  enter(kElevenMoveWin);
  BOOST_CHECK(best() == 10);
  BOOST_TEST(settings.values["best"] == "10");
}

BOOST_AUTO_TEST_CASE(a_failed_save_is_reported_shown_and_tried_again) {
  settings.writable = false;
  enter(kNineMoveWin);
  controller.execute(Command::CursorUp);
  BOOST_TEST(says(notice::Plain::BestNotSaved));
  controller.reloadSettings();
  BOOST_CHECK(best() == 9);
  settings.writable = true;
  controller.execute(Command::Restart);
  enter(kElevenMoveWin);
  BOOST_TEST(settings.values["best"] == "9");
}

BOOST_AUTO_TEST_CASE(reset_erases_it_or_says_that_it_could_not) {
  enter(kNineMoveWin);
  settings.writable = false;
  controller.execute(Command::ResetBest);
  BOOST_TEST(says(notice::Plain::BestNotReset));
  BOOST_CHECK(best() == 9);
  settings.writable = true;
  controller.execute(Command::ResetBest);
  BOOST_TEST(!best());
  BOOST_TEST(!settings.values.contains("best"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
