#include "support/corpus.hpp"

#include "support/records.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_SUITE(corpus)

BOOST_AUTO_TEST_CASE(every_psq_opens_with_its_rule_and_moves_and_survives_sgf) {
  const auto rows = corpusTable("games.tsv");
  BOOST_TEST(!rows.empty());
  for (const auto& row : rows) {
    BOOST_TEST_INFO_SCOPE(row[0]);
    const GameTree game = gameOf(contentOf(corpusFolder() / row[0]));
    const auto [position, stop] = mainLineOf(game);
    BOOST_TEST(traitsOf(game.variant().rule).keyword == row[1]);
    BOOST_TEST(game.variant().size == std::stoi(row[2]));
    BOOST_TEST(stop.has_value() == (row[8] == "last_move_on_occupied_point"));
    BOOST_TEST((stop ? stop->number : position.moveCount()) == std::stoi(row[3]));
    BOOST_TEST(sameGame(gameOf(writeSgf(game)), game));
  }
  BOOST_TEST_MESSAGE(rows.size() << " games");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
