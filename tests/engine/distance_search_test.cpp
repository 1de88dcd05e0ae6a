#include "gomoku/engine/solver/distance_search.hpp"

#include "engine/proof_checker.hpp"
#include "engine/shared_engine.hpp"
#include "gomoku/engine/openings.hpp"

namespace gomoku::test {
namespace {

Position arranged(const std::string& black, const std::string& white, Variant variant = {}) {
  Position position(variant);
  for (const Point point : points(black)) {
    position.arrange(point, Stone::Black);
  }
  for (const Point point : points(white)) {
    position.arrange(point, Stone::White);
  }
  return position;
}

std::optional<int> distanceIn(const Position& position, int mostMoves = 5) {
  return engine::DistanceSearch(position, position.toMove(), {}).movesToWin(mostMoves);
}

/// By the rules alone: after the move there is a five, whatever legal point the defender takes.
bool winsInTwoByRules(const Position& position, Point move) {
  if (position.refusalAt(move)) {
    return false;
  }
  const Position after = afterMove(position, move);
  const std::vector<Point> fives = fivesOf(after, position.toMove(), linesAround(move));
  const bool canBeBlocked = fives.size() == 1 && !after.refusalAt(fives[0]);
  return !fives.empty() && !canBeBlocked &&
         fivesOf(after, after.toMove(), after.board().points()).empty();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(distance_search)

BOOST_AUTO_TEST_CASE(it_counts_the_moves_up_to_the_five) {
  BOOST_CHECK(distanceIn(arranged("f8 g8 h8 i8", "e8")) == 1);
  BOOST_CHECK(distanceIn(arranged("g8 h8 i8", "a1")) == 2);
  BOOST_CHECK(distanceIn(arranged("f8 g8 h9 h10", "g9 i10")) == 3);
  BOOST_CHECK(!distanceIn(arranged("f8 g8 h9 h10", "g9 i10"), 2));
  BOOST_CHECK(!distanceIn(arranged("h8", "h9")));
}

BOOST_AUTO_TEST_CASE(a_four_of_the_defenders_costs_the_attacker_a_move) {
  BOOST_CHECK(distanceIn(arranged("f8 g8 h9 h10", "g9 i10 a1 b1 c1")) == 4);
}

BOOST_AUTO_TEST_CASE(a_quiet_move_can_be_the_quickest_win) {
  // No two of these stones share a line, so no move makes a four or an open three.
  BOOST_CHECK(distanceIn(arranged("h8 i10 j7 k9", "a1")) == 5);
}

BOOST_AUTO_TEST_CASE(it_lists_every_winning_move_and_every_escape) {
  const Position three = arranged("g8 h8 i8", "a1");
  BOOST_CHECK(engine::DistanceSearch(three, Stone::Black, {}).winningMoves(2).size() == 2U);
  std::vector<Point> escapes =
      engine::DistanceSearch(afterPass(three), Stone::Black, {}).escapes(2);
  std::ranges::sort(escapes);
  BOOST_CHECK(escapes == points("f8 j8"));
}

BOOST_AUTO_TEST_CASE(a_line_ends_at_a_block_that_is_a_foul) {
  const Position trap = afterPass(arranged("f8 g8 h6 h7 m13", "j10 k11 l12", {Rule::Renju}));
  BOOST_CHECK(engine::DistanceSearch(trap, Stone::White, {}).line(2) == points("i9 h8"));
}

BOOST_AUTO_TEST_CASE(a_search_that_is_cut_short_says_so) {
  engine::DistanceSearch search(arranged("h8 i10 j7", "a1"), Stone::Black, {.nodes = 10});
  BOOST_CHECK(!search.movesToWin(5));
  BOOST_TEST(search.isStopped());
}

BOOST_AUTO_TEST_CASE(its_wins_in_two_are_those_of_the_rules) {
  engine::Random random(1);
  int wins = 0;
  for (const Rule rule : {Rule::Freestyle, Rule::Standard, Rule::Renju}) {
    for (int seed = 0; seed < 6; ++seed) {
      for (Position position = engine::randomStones({rule}, 4, random); !position.isOver();
           position.play(atLevel(1, seed)(position).value())) {
        if (distanceIn(position, 1)) {
          continue;
        }
        std::vector<Point> expected = position.board().points();
        std::erase_if(expected, [&](Point point) { return !winsInTwoByRules(position, point); });
        const auto found = engine::DistanceSearch(position, position.toMove(), {}).winningMoves(2);
        BOOST_TEST(std::ranges::is_permutation(found, expected));
        wins += expected.empty() ? 0 : 1;
      }
    }
  }
  BOOST_TEST(wins > 10);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
