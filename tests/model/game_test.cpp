#include "gomoku/model/game/game.hpp"

#include "support/games.hpp"

namespace gomoku::test {

BOOST_FIXTURE_TEST_SUITE(classic_game, Game)

BOOST_AUTO_TEST_CASE(g1_starts_empty_with_black_on_the_centre) {
  BOOST_TEST(board().size() == 15);
  BOOST_TEST(board().stoneCount() == 0);
  BOOST_TEST(position().toMove() == Stone::Black);
  BOOST_TEST(pointName(cursor()) == "H8");
  BOOST_TEST(position().moveCount() == 0);
}

BOOST_AUTO_TEST_CASE(g2_cursor_steps_by_one_and_stops_at_each_edge) {
  for (const auto& [step, first, last] : {std::tuple{kLeft, "g8", "a8"},
                                          {kRight, "i8", "o8"},
                                          {kUp, "h9", "h15"},
                                          {kDown, "h7", "h1"}}) {
    setCursor(at("h8"));
    moveCursor(step);
    BOOST_TEST(cursor() == at(first));
    for (int press = 0; press < 20; ++press) {
      moveCursor(step);
    }
    BOOST_TEST(cursor() == at(last));
  }
}

BOOST_AUTO_TEST_CASE(g3_placing_counts_and_passes_the_turn) {
  test::play(*this, "h8");
  BOOST_TEST(board().at(at("h8")) == Stone::Black);
  BOOST_TEST(position().toMove() == Stone::White);
  test::play(*this, "a1");
  BOOST_TEST(board().at(at("a1")) == Stone::White);
  BOOST_TEST(position().toMove() == Stone::Black);
  BOOST_TEST(position().moveCount() == 2);
}

BOOST_AUTO_TEST_CASE(g4_an_occupied_point_is_refused) {
  test::play(*this, "h8");
  BOOST_CHECK(position().refusalAt(cursor()) == Refusal::Occupied);
}

BOOST_AUTO_TEST_CASE(g5_selecting_moves_only_the_cursor) {
  setCursor(at("c12"));
  setCursor(at("p1"));
  BOOST_TEST(cursor() == at("c12"));
  BOOST_CHECK(position() == Position());
}

BOOST_AUTO_TEST_CASE(g6_black_wins_the_nine_move_game) {
  test::play(*this, kNineMoveWin);
  BOOST_TEST(position().outcome() == Outcome::BlackWins);
  BOOST_TEST(position().moveCount() == 9);
  BOOST_TEST(std::ranges::is_permutation(position().winningStones(), points("h8 i8 j8 k8 l8")));
}

BOOST_AUTO_TEST_CASE(g7_a_full_board_without_five_is_drawn) {
  test::play(*this, drawnGame());
  BOOST_TEST(position().moveCount() == 225);
  BOOST_TEST(position().outcome() == Outcome::Draw);
  BOOST_CHECK(position().refusalAt(cursor()) == Refusal::GameOver);
}

BOOST_AUTO_TEST_CASE(g7_five_by_the_last_stone_wins) {
  std::vector<Point> moves = drawnGame();
  const auto exchange = [&](const char* one, Point other) {
    std::iter_swap(std::ranges::find(moves, at(one)), std::ranges::find(moves, other));
  };
  // Row 1 begins BBWWB: two exchanges make it five black, and C1 is then played last.
  exchange("c1", at("o2"));
  exchange("d1", at("o14"));
  exchange("f1", at("o15"));
  exchange("c1", moves.back());
  test::play(*this, moves);
  BOOST_TEST(position().moveCount() == 225);
  BOOST_TEST(position().outcome() == Outcome::BlackWins);
}

BOOST_AUTO_TEST_CASE(g8_the_end_locks_the_board_but_not_the_cursor) {
  test::play(*this, kNineMoveWin);
  const Position final = position();
  moveCursor(kDown);
  BOOST_TEST(cursor() == at("l7"));
  BOOST_CHECK(position().refusalAt(cursor()) == Refusal::GameOver);
  BOOST_CHECK(position() == final);
}

BOOST_AUTO_TEST_CASE(points_are_named_without_skipping_i) {
  BOOST_TEST(pointName({8, 0}) == "I1");
  BOOST_TEST(at("O15") == (Point{14, 14}));
  for (const char* nonsense : {"", "h", "8h", "h0", "h-1", "h8x", "[3", "h99999999999"}) {
    BOOST_TEST(!parsePoint(nonsense), nonsense);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
