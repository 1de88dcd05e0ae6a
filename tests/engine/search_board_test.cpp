#include "engine/shared_engine.hpp"
#include "gomoku/model/rules/lines.hpp"

namespace gomoku::test {
namespace {

using engine::cellOf;
using engine::SearchBoard;

/// Calls `check` after each move of seeded games that crowd into a corner or the centre.
void alongRandomGames(const std::function<void(SearchBoard&, const Position&)>& check) {
  std::mt19937 random(7);
  for (const Variant variant :
       {Variant{}, {Rule::Standard, 9}, {Rule::Freestyle, 20}, {Rule::Renju, 15}}) {
    for (int game = 0; game < (variant.rule == Rule::Renju ? 12 : 2); ++game) {
      Position position(variant);
      SearchBoard board(position);
      const int first = game % 2 == 0 ? variant.size - 8 : 1;
      while (!position.isOver() && position.moveCount() < 50) {
        const Point move{first + static_cast<int>(random() % 8),
                         first + static_cast<int>(random() % 8)};
        if (!position.refusalAt(move)) {
          position.play(move);
          board.play(cellOf(move));
          if (!position.isOver()) {
            check(board, position);
          }
        }
      }
    }
  }
}

bool samePointPatterns(const SearchBoard& one, const SearchBoard& other) {
  return std::ranges::all_of(Board(one.size()).points(), [&](Point point) {
    const engine::Cell cell = cellOf(point);
    return one.patternAt(cell, 0) == other.patternAt(cell, 0) &&
           one.patternAt(cell, 1) == other.patternAt(cell, 1);
  });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(search_board)

BOOST_AUTO_TEST_CASE(fives_and_fouls_agree_with_the_rules) {
  int fives = 0;
  int fouls = 0;
  alongRandomGames([&](const SearchBoard& board, const Position& position) {
    Board stones = position.board();
    for (const Point point : stones.points()) {
      if (stones.at(point) != Stone::None) {
        continue;
      }
      stones.set(point, position.toMove());
      const bool wins = !winningStonesThrough(stones, point, position.variant().rule).empty();
      stones.set(point, Stone::None);
      const bool foul = position.foulAt(point).has_value();
      if (wins != board.cells(board.toMove(), engine::Threat::Five).contains(cellOf(point)) ||
          foul != board.isForbidden(cellOf(point))) {
        BOOST_ERROR("wrong about " << point << " at move " << position.moveCount());
      }
      fives += wins ? 1 : 0;
      fouls += foul ? 1 : 0;
    }
  });
  BOOST_TEST(fives > 20);
  BOOST_TEST(fouls > 20);
}

BOOST_AUTO_TEST_CASE(updates_and_undoing_match_a_fresh_start) {
  alongRandomGames([&](SearchBoard& board, const Position& position) {
    const SearchBoard fresh(position);
    board.pass();
    board.play(cellOf(at("a1")));
    sharedEngine().evaluator.evaluate(board);
    board.undo();
    board.undo();
    BOOST_REQUIRE(samePointPatterns(board, fresh));
    BOOST_REQUIRE(board.hash() == fresh.hash());
    BOOST_REQUIRE(sharedEngine().evaluator.evaluate(board) ==
                  engine::Evaluator(sharedEngine().network).evaluate(fresh));
  });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
