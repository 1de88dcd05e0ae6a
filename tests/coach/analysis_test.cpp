#include "gomoku/coach/analysis.hpp"

#include "engine/shared_engine.hpp"

namespace gomoku::test {
namespace {

/// The first report of at least that depth, or the last one.
engine::Analysis analysisAfter(const std::string& moves, int lines, int depth = 4) {
  engine::StopFlag stop = false;
  engine::Analysis latest;
  analysePosition(sharedEngine(), positionAfter(moves), lines, &stop,
                  [&](const engine::Analysis& analysis) {
                    latest = stop ? latest : analysis;
                    stop = stop || analysis.depth >= depth;
                  });
  return latest;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(live_analysis)

BOOST_AUTO_TEST_CASE(it_gives_as_many_lines_as_are_asked_for) {
  for (const int lines : {1, 3, 10}) {
    const engine::Analysis analysis = analysisAfter("h8 i9 j7", lines);
    BOOST_TEST(std::ssize(analysis.lines) == lines);
    BOOST_TEST(std::ranges::is_sorted(analysis.lines, std::greater(), &engine::Line::score));
  }
}

BOOST_AUTO_TEST_CASE(a_proved_result_is_counted_in_the_winners_moves) {
  const auto check = [](const std::string& moves, bool wins, int count) {
    const engine::Score score = analysisAfter(moves, 3).lines.at(0).score;
    BOOST_TEST(engine::isDecided(score), moves);
    BOOST_TEST(engine::isWin(score) == wins, moves);
    BOOST_TEST(movesToEnd(score) == count, moves);
  };
  check("h8 h7 i8 i7 j8 j7 k8 k7", true, 1);
  check("h8 a1 i8 a3 j8 a5", true, 2);
  check("f8 a1 g8 o1 h6 a15 h7 o15", true, 3);
  check("h8 a1 i8 a3 j8 a5 k8", false, 1);
  // White has to block the four, and then loses to the three.
  check("e8 d8 f8 a1 g8 o1 h6 a15 h7 o15 h8", false, 2);
}

BOOST_AUTO_TEST_CASE(a_win_by_fours_is_played_out_in_every_line) {
  const std::string moves = "h8 a1 i8 a3 j8 a5";
  const engine::Analysis analysis = analysisAfter(moves, 2);
  BOOST_TEST(analysis.lines.size() == 2U);
  for (const engine::Line& line : analysis.lines) {
    Position position = positionAfter(moves);
    for (const Point point : line.moves) {
      position.play(point);
    }
    BOOST_TEST(line.moves.size() == 3U);
    BOOST_TEST(position.outcome() == Outcome::BlackWins);
  }
}

BOOST_AUTO_TEST_CASE(the_search_goes_on_for_a_quicker_win) {
  const auto movesAfter = [](const std::string& moves) {
    sharedEngine().resetFor(1'000'000);
    return movesToEnd(analysisAfter(moves, 1, 22).lines.at(0).score);
  };
  // The first wins that are found take more than twelve moves.
  BOOST_TEST(movesAfter("h8 i7 h9 h10 g9 i9 k12") == 9);
  BOOST_TEST(movesAfter("h8 i7 h9 h10 g9 i9 k12 j8") == 8);
  BOOST_TEST(movesAfter("h8 i7 h9 h10 g9 i9 k12 j8 k7") == 8);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
