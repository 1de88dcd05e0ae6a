#include "gomoku/coach/finding.hpp"

#include "engine/shared_engine.hpp"
#include "gomoku/coach/puzzle.hpp"

namespace gomoku::test {
namespace {

/// Black plays `played` among the stones, which are Black's and then White's. The two assessments
/// are given, so that each kind is reached whatever the network thinks of the position.
Finding findingOn(const std::string& stones, const std::string& played, const std::string& better,
                  const std::string& reply = "o1", const std::string& rule = "freestyle") {
  const Position before = parsePuzzle(rule + " 15 win 0 b " + stones).value().position;
  const auto punishment = briefWinIn(afterMove(before, at(played)));
  const Assessment later{.line = punishment ? punishment->points : points(reply),
                         .win = punishment};
  return findingFor(before, at(played), later,
                    Assessment{.line = points(better), .win = briefWinIn(before)});
}

void checkFinding(const Finding& finding, Finding::Kind kind, const std::string& outlinedEnds) {
  BOOST_CHECK(finding.kind == kind);
  std::vector<Point> ends;
  for (const Segment& outline : finding.outlines) {
    ends.insert(ends.end(), {outline.from, outline.to});
  }
  BOOST_TEST(std::ranges::is_permutation(ends, points(outlinedEnds)), outlinedEnds);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(findings)

using enum Finding::Kind;

BOOST_AUTO_TEST_CASE(a_foul) {
  checkFinding(findingOn("f8g8h6h7 g7", "h8", "e8", "o1", "renju"), Foul, "f8 h8 h6 h8");
}

BOOST_AUTO_TEST_CASE(a_five_that_was_not_made) {
  checkFinding(findingOn("f8g8h8i8 e8", "a1", "j8"), MissedFive, "f8 i8");
}

BOOST_AUTO_TEST_CASE(a_four_that_was_left_alone) {
  checkFinding(findingOn("e8 f8g8h8i8", "a1", "j8"), LeftFour, "f8 i8");
}

BOOST_AUTO_TEST_CASE(an_open_four_that_was_not_made) {
  checkFinding(findingOn("g8h8i8 a2", "a1", "j8"), MissedOpenFour, "g8 i8");
}

BOOST_AUTO_TEST_CASE(an_open_three_that_was_left_alone) {
  checkFinding(findingOn("a2 g8h8j8", "a1", "i8"), LeftOpenThree, "g8 j8");
}

BOOST_AUTO_TEST_CASE(a_fork_that_was_not_made) {
  checkFinding(findingOn("f8g8h9h10 g9i10", "a1", "h8"), MissedWin, "f8 h8 h8 h10");
}

BOOST_AUTO_TEST_CASE(a_block_at_the_wrong_end) {
  checkFinding(findingOn("a1 g8h8i8j9j10", "f8", "j8"), WrongBlock, "g8 i8");
}

BOOST_AUTO_TEST_CASE(a_threat_that_leads_to_nothing) {
  checkFinding(findingOn("f8g8h8 e8", "i8", "g9", "j8"), EmptyThreat, "f8 i8");
}

BOOST_AUTO_TEST_CASE(a_fork_that_was_allowed) {
  const Finding finding = findingOn("g9i10 f8g8h9h10", "a1", "h8");
  checkFinding(finding, AllowedWin, "f8 h8 h8 h10");
  BOOST_CHECK(finding.punishment->kind() == WinKind::DoubleThree);
}

BOOST_AUTO_TEST_CASE(a_threat_that_was_not_made) {
  checkFinding(findingOn("g8h8 h9", "a1", "i8"), MissedThreat, "g8 i8");
}

BOOST_AUTO_TEST_CASE(a_threat_that_was_allowed) {
  checkFinding(findingOn("h9 g8h8", "a1", "i8", "f8"), AllowedThreat, "f8 h8");
}

BOOST_AUTO_TEST_CASE(a_line_that_was_left_to_grow) {
  checkFinding(findingOn("h9 g8h8", "a1", "i8"), LeftLine, "g8 h8");
}

BOOST_AUTO_TEST_CASE(a_line_that_was_not_built) {
  checkFinding(findingOn("h8 b14", "a2", "i8"), MissedLine, "h8 h8");
}

BOOST_AUTO_TEST_CASE(a_stone_that_stands_apart) {
  checkFinding(findingOn("- -", "a1", "h8", "h9"), Apart, "a1 a1");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
