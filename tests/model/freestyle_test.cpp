#include <algorithm>
#include <random>
#include <set>

#include "gomoku/model/rules/lines.hpp"
#include "support/games.hpp"

namespace gomoku::test {
namespace {

std::vector<std::vector<Point>> allLinesOfFive() {
  const Board board;
  std::vector<std::vector<Point>> lines;
  for (const Point first : board.points()) {
    for (const Step axis : {Step{1, 0}, Step{0, 1}, Step{1, 1}, Step{-1, 1}}) {
      if (board.contains(first + axis * 4)) {
        lines.push_back(
            {first, first + axis, first + axis * 2, first + axis * 3, first + axis * 4});
      }
    }
  }
  return lines;
}

/// Knows nothing of the last move, and looks everywhere.
std::set<Point> scanForFives(const Board& board, Stone stone) {
  static const auto lines = allLinesOfFive();
  std::set<Point> found;
  for (const auto& line : lines) {
    if (std::ranges::all_of(line, [&](Point point) { return board.at(point) == stone; })) {
      found.insert(line.begin(), line.end());
    }
  }
  return found;
}

std::vector<Point> harmlessStones(const std::vector<Point>& avoid, std::size_t count) {
  std::vector<Point> stones = points("a1 d2 g1 j2 m1 b15 e14 h15 k14 n15");
  std::erase_if(stones, [&](Point point) { return std::ranges::count(avoid, point) > 0; });
  stones.resize(count);
  return stones;
}

Position afterBlackPlays(const std::string& names) {
  const auto black = points(names);
  Game game;
  play(game, alternating(black, harmlessStones(black, black.size() - 1)));
  return game.position();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(freestyle)

BOOST_AUTO_TEST_CASE(every_line_wins_for_both_colours_whichever_stone_is_last) {
  auto lines = allLinesOfFive();
  BOOST_REQUIRE_EQUAL(lines.size(), 572U);
  for (auto& line : lines) {
    for (int last = 0; last < kFive; ++last) {
      std::ranges::rotate(line, line.begin() + 1);
      Game blackWins;
      play(blackWins, alternating(line, harmlessStones(line, 4)));
      BOOST_REQUIRE_EQUAL(blackWins.position().outcome(), Outcome::BlackWins);
      Game whiteWins;
      play(whiteWins, alternating(harmlessStones(line, 5), line));
      BOOST_REQUIRE_EQUAL(whiteWins.position().outcome(), Outcome::WhiteWins);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_line_does_not_continue_round_the_edge) {
  BOOST_TEST(!afterBlackPlays("m8 n8 o8 a9 b9").isOver());
  BOOST_TEST(!afterBlackPlays("m8 n8 o8 a7 b7").isOver());
}

BOOST_AUTO_TEST_CASE(joining_three_and_two_wins_and_marks_six) {
  const Position position = afterBlackPlays("c8 d8 e8 g8 h8 f8");
  BOOST_TEST(position.outcome() == Outcome::BlackWins);
  BOOST_TEST(std::ranges::is_permutation(position.winningStones(), points("c8 d8 e8 f8 g8 h8")));
}

BOOST_AUTO_TEST_CASE(two_fives_at_once_are_both_marked) {
  BOOST_TEST(afterBlackPlays("f8 g8 i8 j8 h6 h7 h9 h10 h8").winningStones().size() == 9U);
}

BOOST_AUTO_TEST_CASE(random_games_agree_with_a_scan_of_the_whole_board) {
  std::mt19937 random(2026);
  std::set<Outcome> seen;
  for (int round = 0; round < 60; ++round) {
    std::vector<Point> order = Board().points();
    std::ranges::shuffle(order, random);
    Position position;
    for (auto move = order.begin(); !position.isOver(); ++move) {
      const Stone mover = position.toMove();
      position.play(*move);
      const std::set<Point> fives = scanForFives(position.board(), mover);
      BOOST_REQUIRE(std::ranges::is_permutation(fives, position.winningStones()));
      BOOST_REQUIRE_EQUAL(position.isWon(), !fives.empty());
    }
    seen.insert(position.outcome());
  }
  BOOST_TEST((seen.contains(Outcome::BlackWins) && seen.contains(Outcome::WhiteWins)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
