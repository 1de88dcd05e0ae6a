#include "support/corpus.hpp"
#include "engine/shared_engine.hpp"
#include "support/records.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_SUITE(corpus)

BOOST_AUTO_TEST_CASE(most_forced_wins_are_proved_in_a_short_search) {
  const auto rows = corpusTable("forced-wins.tsv");
  std::size_t proved = 0;
  for (const auto& row : rows) {
    const auto [position, moves, stop] = replayMainLine(gameOf(row.at(0)), Variant());
    const engine::Score score = searched(position, 100'000).score;
    BOOST_TEST(!engine::isLoss(score), row[0]);
    proved += engine::isWin(score) ? 1 : 0;
  }
  BOOST_TEST_MESSAGE(proved << " of " << rows.size() << " proved");
  BOOST_TEST(10 * proved > 8 * rows.size());
}

BOOST_AUTO_TEST_CASE(the_engine_knows_every_forbidden_point) {
  const Variant renju{Rule::Renju, Board::kClassicSize};
  for (const auto& row : corpusTable("renju-forbidden.tsv")) {
    Position position(renju);
    for (const auto& [column, stone] : {std::pair{0, Stone::Black}, {1, Stone::White}}) {
      for (const Point point : points(row.at(column))) {
        position.arrange(point, stone);
      }
    }
    const engine::SearchBoard board(position);
    std::vector<Point> found = position.board().points();
    std::erase_if(found, [&](Point point) { return !board.isForbidden(engine::cellOf(point)); });
    BOOST_TEST(std::ranges::is_permutation(found, points(row.at(2))), row[0]);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
