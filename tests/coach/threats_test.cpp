#include "gomoku/coach/threats.hpp"

#include "support/positions.hpp"

namespace gomoku::test {
namespace {

std::vector<ThreatKind> kindsOf(const std::string& black, const std::string& white,
                                Rule rule = Rule::Freestyle) {
  std::vector<ThreatKind> kinds;
  for (const LineThreat& threat : threatsOf(boardWith(black, white), rule, Stone::Black)) {
    kinds.push_back(threat.kind);
  }
  return kinds;
}

}  // namespace

BOOST_AUTO_TEST_CASE(threats_are_named_once_each_and_the_gravest_first) {
  using enum ThreatKind;
  BOOST_CHECK(kindsOf("h8 i8 j8", "") == std::vector{OpenThree});
  BOOST_CHECK(kindsOf("h8 i8 k8", "") == std::vector{OpenThree});
  BOOST_CHECK(kindsOf("h8 i8 j8", "g8").empty());
  BOOST_CHECK(kindsOf("h8 i8 j8", "f8 l8").empty());
  BOOST_CHECK(kindsOf("h8 i8 j8 k8", "") == std::vector{OpenFour});
  BOOST_CHECK((kindsOf("h8 i8 j8 k8 k9 k10", "g8") == std::vector{Four, OpenThree}));
  BOOST_CHECK(kindsOf("d8 e8 f8 h8 i8", "c8 j8") == std::vector{Four});
  BOOST_CHECK(kindsOf("d8 e8 f8 h8 i8", "c8 j8", Rule::Standard).empty());
}

BOOST_AUTO_TEST_CASE(a_warning_names_the_own_win_only_where_that_comes_first) {
  const auto ownWinAfter = [](const char* moves) {
    const Warning warning = warningFor(positionAfter(moves));
    BOOST_REQUIRE(!warning.threats.empty());
    return warning.ownWin ? std::optional(warning.ownWin->kind) : std::nullopt;
  };
  // Black is to move in each: with a four against a three, a four against a four, a three against
  // a three, a three against a four, and nothing against a three.
  BOOST_CHECK(ownWinAfter("a1 h8 b1 i8 c1 j8 d1 o15") == ThreatKind::Four);
  BOOST_CHECK(ownWinAfter("a1 h8 b1 i8 c1 j8 d1 k8") == ThreatKind::Four);
  BOOST_CHECK(ownWinAfter("h2 h8 i2 i8 j2 j8") == ThreatKind::OpenThree);
  BOOST_CHECK(!ownWinAfter("h2 h8 i2 i8 j2 j8 a15 k8"));
  BOOST_CHECK(!ownWinAfter("a1 h8 c1 i8 o1 j8"));
}

}  // namespace gomoku::test
