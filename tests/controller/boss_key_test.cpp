#include "support/program.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

struct Keyboard : Program {
  void escapeAfter(std::chrono::milliseconds pause) {
    now += pause;
    controller.watchKey(KeyStroke::EscapeDown);
    controller.watchKey(KeyStroke::EscapeUp);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(boss_key, Keyboard)

BOOST_AUTO_TEST_CASE(two_quick_presses_cover_and_two_more_uncover) {
  escapeAfter(0ms);
  BOOST_TEST(!controller.display().isCovered());
  escapeAfter(500ms);
  BOOST_TEST(controller.display().isCovered());
  escapeAfter(301ms);
  BOOST_TEST(controller.display().isCovered());
  escapeAfter(100ms);
  BOOST_TEST(!controller.display().isCovered());
}

BOOST_AUTO_TEST_CASE(a_hurried_burst_of_any_length_is_one_gesture) {
  for (int presses = 2; presses <= 9; ++presses) {
    const bool before = controller.display().isCovered();
    now += 1s;
    for (int press = 0; press < presses; ++press) {
      escapeAfter(300ms);
    }
    BOOST_TEST(controller.display().isCovered() != before);
  }
}

BOOST_AUTO_TEST_CASE(a_slow_second_press_only_starts_anew) {
  escapeAfter(0ms);
  escapeAfter(501ms);
  BOOST_TEST(!controller.display().isCovered());
  escapeAfter(200ms);
  BOOST_TEST(controller.display().isCovered());
}

BOOST_AUTO_TEST_CASE(a_held_key_is_one_press_dated_from_its_start) {
  for (int repeat = 0; repeat < 30; ++repeat) {
    controller.watchKey(KeyStroke::EscapeDown);
    now += 30ms;
    BOOST_TEST(!controller.display().isCovered());
  }
  controller.watchKey(KeyStroke::EscapeUp);
  escapeAfter(50ms);
  BOOST_TEST(!controller.display().isCovered());
}

BOOST_AUTO_TEST_CASE(another_key_between_breaks_the_gesture) {
  escapeAfter(0ms);
  controller.watchKey(KeyStroke::OtherDown);
  escapeAfter(50ms);
  BOOST_TEST(!controller.display().isCovered());
}

BOOST_AUTO_TEST_CASE(nothing_reaches_the_game_under_the_cover) {
  enter(kNineMoveWin);
  const Position before = game().position();
  escapeAfter(0ms);
  escapeAfter(50ms);
  for (const Command command : {Command::CursorUp, Command::Restart, Command::ResetBest}) {
    controller.execute(command);
  }
  enter("a1");
  BOOST_CHECK(game().position() == before);
  BOOST_TEST(game().cursor() == at("l8"));
  BOOST_CHECK(best() == 9);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
