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

/// Whether the threats that the board has kept up to date are those of its points' shapes.
bool threatsFollowFromShapes(const SearchBoard& board) {
  for (const Point point : Board(board.size()).points()) {
    const engine::Cell cell = cellOf(point);
    for (engine::Side side = 0; side < 2; ++side) {
      unsigned shapes = 0;
      for (int line = 0; line < engine::kLines && board.isEmpty(cell); ++line) {
        shapes = shapes << 4U | static_cast<unsigned>(board.shape(cell, side, line));
      }
      const engine::Threat threat = engine::threatTable(board.foulsApplyTo(side))[shapes];
      for (int number = 1; number < engine::kThreats; ++number) {
        const auto kind = static_cast<engine::Threat>(number);
        if (board.cells(side, kind).contains(cell) != (kind == threat)) {
          return false;
        }
      }
      if (board.threatAt(cell, side) != threat) {
        return false;
      }
    }
  }
  return true;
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
    BOOST_REQUIRE(threatsFollowFromShapes(board));
    BOOST_REQUIRE(board.hash() == fresh.hash());
    BOOST_REQUIRE(sharedEngine().evaluator.evaluate(board) ==
                  engine::Evaluator(sharedEngine().network).evaluate(fresh));
  });
}

/// A move looks only at the points whose threats it could change. This tries every way to fill a
/// line, since overlines and two fours on one line change them from afar.
BOOST_AUTO_TEST_CASE(no_threat_on_any_line_is_missed) {
  constexpr int kLength = 11;
  for (const Rule rule : allRules()) {
    SearchBoard board{Position({rule})};
    const auto isRightAbout = [&](engine::Cell cell, engine::Side side) {
      const auto shape = static_cast<unsigned>(board.shape(cell, side, 0));
      return !board.isEmpty(cell) ||
             board.threatAt(cell, side) == engine::threatTable(board.foulsApplyTo(side))[shape];
    };
    int mistakes = 0;
    // In this order, stones come down between earlier ones as well as beside them.
    const std::function<void(int)> fillFrom = [&](int step) {
      const engine::Cell cell = cellOf({step * 4 % kLength, 7});
      for (engine::Side stone = 0; stone < 2 && step < kLength; ++stone) {
        board.play(cell);
        for (int column = 0; column <= kLength; ++column) {
          const engine::Cell other = cellOf({column, 7});
          mistakes += isRightAbout(other, 0) && isRightAbout(other, 1) ? 0 : 1;
        }
        fillFrom(step + 1);
        board.undo();
        board.pass();
      }
      if (step < kLength) {
        board.undo();
        board.undo();
        fillFrom(step + 1);
      }
    };
    fillFrom(0);
    BOOST_TEST(mistakes == 0, traitsOf(rule).keyword);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
