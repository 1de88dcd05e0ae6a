#include "gomoku/coach/oversight.hpp"

#include "gomoku/coach/puzzle.hpp"
#include "support/positions.hpp"

namespace gomoku::test {
namespace {

/// Black is to move, and the stones are Black's and then White's.
std::optional<Oversight::Kind> oversightBy(const std::string& move, const std::string& stones,
                                           const std::string& rule = "freestyle") {
  const Position position = parsePuzzle(rule + " 15 win 0 b " + stones).value().position;
  const auto oversight = oversightIn(position, at(move));
  return oversight ? std::optional(oversight->kind) : std::nullopt;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(oversights)

BOOST_AUTO_TEST_CASE(a_five_comes_before_any_block) {
  const std::string bothHaveFour = "f8g8h8i8a1 e8b1c1d1e1";
  BOOST_CHECK(!oversightBy("j8", bothHaveFour));
  BOOST_CHECK(oversightBy("f1", bothHaveFour) == Oversight::Kind::MissedFive);
}

BOOST_AUTO_TEST_CASE(a_four_has_to_be_blocked_even_with_an_open_three_in_hand) {
  const std::string stones = "g8h8i8a1 b1c1d1e1";
  BOOST_CHECK(!oversightBy("f1", stones));
  BOOST_CHECK(oversightBy("j8", stones) == Oversight::Kind::LeftFour);
}

BOOST_AUTO_TEST_CASE(either_end_of_an_open_four_is_all_that_can_be_done) {
  BOOST_CHECK(!oversightBy("e8", "a1 f8g8h8i8"));
  BOOST_CHECK(oversightBy("a2", "a1 f8g8h8i8") == Oversight::Kind::LeftFour);
}

BOOST_AUTO_TEST_CASE(an_open_four_comes_before_blocking_a_three) {
  const std::string stones = "g8h8i8 c3d3e3";
  BOOST_CHECK(!oversightBy("j8", stones));
  BOOST_CHECK(oversightBy("k8", stones) == Oversight::Kind::MissedOpenFour);
  BOOST_CHECK(oversightBy("f3", stones) == Oversight::Kind::MissedOpenFour);
  BOOST_CHECK(!oversightBy("d4", "g8h8i8a4b4c4d1d2d3 o15"));
}

BOOST_AUTO_TEST_CASE(an_open_three_is_met_by_a_block_or_put_off_by_a_four) {
  const std::string stones = "a1b1c1 g8h8i8";
  BOOST_CHECK(!oversightBy("j8", stones));
  BOOST_CHECK(!oversightBy("d1", stones));
  BOOST_CHECK(oversightBy("k8", stones) == Oversight::Kind::LeftOpenThree);
  BOOST_CHECK(oversightBy("o15", "a1 g8h8j8") == Oversight::Kind::LeftOpenThree);
}

BOOST_AUTO_TEST_CASE(of_two_open_threes_one_is_enough_unless_one_point_stops_both) {
  BOOST_CHECK(!oversightBy("j8", "a1 g8h8i8c3d3e3"));
  BOOST_CHECK(oversightBy("a2", "a1 g8h8i8c3d3e3") == Oversight::Kind::LeftOpenThree);
  BOOST_CHECK(!oversightBy("j8", "a1 g8h8i8j9j10j11"));
  BOOST_CHECK(oversightBy("f8", "a1 g8h8i8j9j10j11") == Oversight::Kind::LeftOpenThree);
}

BOOST_AUTO_TEST_CASE(the_rule_decides_what_a_threat_is) {
  const std::string onlyBlockIsFoul = "f8g8h6h7m13 i9j10k11l12";
  BOOST_CHECK(oversightBy("a1", onlyBlockIsFoul) == Oversight::Kind::LeftFour);
  BOOST_CHECK(!oversightBy("a1", onlyBlockIsFoul, "renju"));
  const std::string wouldMakeSix = "d8 e8f8g8h8j8";
  BOOST_CHECK(oversightBy("a1", wouldMakeSix) == Oversight::Kind::LeftFour);
  BOOST_CHECK(!oversightBy("a1", wouldMakeSix, "standard"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
