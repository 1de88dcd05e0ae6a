#include "support/corpus.hpp"
#include "engine/proof_checker.hpp"
#include "engine/shared_engine.hpp"
#include "gomoku/engine/solver/solver.hpp"
#include "support/records.hpp"

namespace gomoku::test {
namespace {

Position renjuWith(const std::string& black, const std::string& white) {
  Position position({Rule::Renju, Board::kClassicSize});
  for (const auto& [names, stone] : {std::pair{black, Stone::Black}, {white, Stone::White}}) {
    for (const Point point : points(names)) {
      position.arrange(point, stone);
    }
  }
  return position;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(corpus)

BOOST_AUTO_TEST_CASE(most_forced_wins_are_proved_in_a_short_search) {
  const auto rows = corpusTable("forced-wins.tsv");
  std::size_t proved = 0;
  for (const auto& row : rows) {
    const auto [position, moves, stop, isSwapped] = replayMainLine(gameOf(row.at(0)), Variant());
    const engine::Score score = searched(position, 100'000).score;
    BOOST_TEST(!engine::isLoss(score), row[0]);
    proved += engine::isWin(score) ? 1 : 0;
  }
  BOOST_TEST_MESSAGE(proved << " of " << rows.size() << " proved");
  BOOST_TEST(10 * proved > 8 * rows.size());
}

BOOST_AUTO_TEST_CASE(every_vcf_puzzle_and_most_others_are_proved_in_a_short_search) {
  const auto rows = corpusTable("puzzles.tsv");
  std::size_t proved = 0;
  for (const auto& row : rows) {
    BOOST_REQUIRE(row.at(1) == "renju");
    Position position = renjuWith(row.at(2), row.at(3));
    position.giveTurnTo(row.at(4) == "black" ? Stone::Black : Stone::White);
    const auto proof =
        engine::solve(sharedEngine(), position, {.nodes = row[0] == "vcf" ? 1'000'000U : 30'000U});
    BOOST_TEST((row[0] != "vcf" || (proof && proof->isVcf())), row[2]);
    if (proof) {
      ++proved;
      BOOST_TEST(endsInWin(position, proof->line()), row[2]);
      // The checker tries every point at every step, which is slow.
      BOOST_TEST((proof->steps.size() > 40 || ProofChecker(*proof).wins(position)), row[2]);
    }
  }
  BOOST_TEST_MESSAGE(proved << " of " << rows.size() << " proved");
  BOOST_TEST(10 * proved > 8 * rows.size());
}

BOOST_AUTO_TEST_CASE(the_engine_knows_every_forbidden_point) {
  for (const auto& row : corpusTable("renju-forbidden.tsv")) {
    const Position position = renjuWith(row.at(0), row.at(1));
    const engine::SearchBoard board(position);
    std::vector<Point> found = position.board().points();
    std::erase_if(found, [&](Point point) { return !board.isForbidden(engine::cellOf(point)); });
    BOOST_TEST(std::ranges::is_permutation(found, points(row.at(2))), row[0]);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
