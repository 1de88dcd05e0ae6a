#include "gomoku/coach/threats.hpp"

#include "support/games.hpp"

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

}  // namespace gomoku::test
