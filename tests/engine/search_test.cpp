#include "engine/shared_engine.hpp"
#include "gomoku/engine/bench.hpp"

namespace gomoku::test {

BOOST_AUTO_TEST_SUITE(engine_search)

BOOST_AUTO_TEST_CASE(a_claimed_win_comes_in_time_against_the_best_defence) {
  const Position start = positionAfter("h8 a1 i9 o1 i8 a15");
  const engine::SearchResult choice = searched(start);
  BOOST_REQUIRE(engine::isWin(choice.score));
  const Player player = [](const Position& position) { return searched(position).move; };
  const Position end = playedOut(start, player, player);
  BOOST_TEST(end.outcome() == Outcome::BlackWins);
  BOOST_TEST(end.moveCount() - start.moveCount() <= engine::kFiveMade - choice.score);
}

BOOST_AUTO_TEST_CASE(white_wins_by_a_four_whose_block_is_forbidden) {
  // Black's H8 would be a double three, and White's H9 to H12 leave no other block.
  const Position position = positionAfter("f8 h10 g8 h11 f6 h12 g7 a1 h13", {Rule::Renju, 15});
  const engine::SearchResult choice = searched(position);
  BOOST_TEST(choice.move.value() == at("h9"));
  BOOST_TEST(choice.score == engine::winIn(3));
}

BOOST_AUTO_TEST_CASE(an_overline_wins_only_where_the_rule_says_so) {
  const std::string moves = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3";
  BOOST_TEST(searched(positionAfter(moves)).score == engine::winIn(1));
  BOOST_TEST(searched(positionAfter(moves, {Rule::Standard, 15})).score < engine::winIn(1));
  BOOST_TEST(searched(positionAfter(moves, {Rule::Renju, 15})).move.value() != at("f8"));
}

BOOST_AUTO_TEST_CASE(each_limit_ends_the_search_with_a_legal_move) {
  const Position position = positionAfter("h8 h9 k11 e5");
  const engine::StopFlag stop = true;
  for (const engine::SearchLimits& limits : {engine::SearchLimits{.nodes = 500},
                                             {.deadline = std::chrono::steady_clock::now()},
                                             {.stop = &stop},
                                             {.depth = 1}}) {
    const engine::SearchResult choice = sharedEngine().bestMove(position, limits);
    BOOST_TEST(choice.nodes < 1000U);
    BOOST_TEST(!position.refusalAt(choice.move.value()));
  }
}

/// A change of this count is a change of the engine's play, which a match has to justify.
BOOST_AUTO_TEST_CASE(the_bench_count_is_pinned) {
  BOOST_TEST(engine::bench(sharedEngine(), engine::kBenchDepth) == 848'478U);
}

BOOST_AUTO_TEST_CASE(an_excluded_move_is_not_chosen) {
  const auto bestBut = [](const std::string& excluded) {
    return sharedEngine()
        .bestMove(positionAfter("h8 h9 i8 i9 j8"), {.nodes = 5'000}, {.excluded = points(excluded)})
        .move;
  };
  BOOST_CHECK(bestBut("g8") == at("k8"));
  BOOST_CHECK(bestBut("k8") == at("g8"));
  BOOST_CHECK(!bestBut("g8 k8"));
}

BOOST_AUTO_TEST_CASE(only_the_alternatives_within_the_margin_are_scored) {
  const Position position = positionAfter("h8 h9 k11 e5");
  const auto resultWithin = [&](engine::Score margin) {
    sharedEngine().resetFor(20'000);
    return sharedEngine().bestMove(position, {.softNodes = 2'000}, {.alternativeMargin = margin});
  };
  BOOST_TEST(resultWithin(0).alternatives.empty());
  BOOST_TEST(resultWithin(1000).alternatives.size() == 4U);
  const engine::SearchResult result = resultWithin(40);
  for (const engine::ScoredMove& alternative : result.alternatives) {
    BOOST_TEST(alternative.point != result.move.value());
    BOOST_TEST(alternative.score > result.score - 40);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
