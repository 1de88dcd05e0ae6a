#include "gomoku/gomocup/game_limits.hpp"

#include <boost/test/unit_test.hpp>

namespace gomoku::test {

using namespace std::chrono_literals;

BOOST_FIXTURE_TEST_SUITE(game_limits, gomocup::GameLimits)

BOOST_AUTO_TEST_CASE(a_move_takes_most_of_its_time_but_never_all) {
  set("timeout_turn", 100);
  BOOST_CHECK(mostTimeForMove() > 80ms && mostTimeForMove() < 95ms);
  set("timeout_turn", 0);
  BOOST_CHECK(mostTimeForMove() == 0ms);
}

BOOST_AUTO_TEST_CASE(a_whole_board_of_moves_fits_the_time_for_the_game) {
  set("timeout_match", 5000);
  Duration total{};
  for (int move = 0; move < 200; ++move) {
    total += mostTimeForMove();
    spend(mostTimeForMove());
  }
  BOOST_CHECK(total > 3s && total < 5s);
  startGame();
  BOOST_CHECK(mostTimeForMove() > 200ms);
  set("time_left", -5);
  BOOST_CHECK(mostTimeForMove() == 0ms);
}

BOOST_AUTO_TEST_CASE(only_a_match_clock_makes_it_worth_saving_time) {
  BOOST_CHECK(!usualTimeForMove());
  set("timeout_match", 3000);
  BOOST_CHECK(usualTimeForMove() > 100ms && usualTimeForMove() < 300ms);
  BOOST_CHECK(mostTimeForMove() > 2 * usualTimeForMove().value());
}

BOOST_AUTO_TEST_CASE(a_game_without_a_limit_ignores_the_time_left) {
  set("timeout_match", 0);
  set("time_left", 0);
  BOOST_CHECK(mostTimeForMove() > 800ms);
}

BOOST_AUTO_TEST_CASE(the_table_grows_with_the_time_unless_a_size_is_asked_for) {
  set("timeout_turn", 10);
  BOOST_TEST(usefulTableBytes() < 1U << 20U);
  set("timeout_turn", 1'000'000);
  BOOST_TEST(usefulTableBytes() == 64U << 20U);
  set("hash_size", 1'000'000);
  BOOST_TEST(usefulTableBytes() == 1'024'000'000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
