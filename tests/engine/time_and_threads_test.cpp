#include "engine/search/helper_threads.hpp"
#include "engine/search/time_manager.hpp"
#include "engine/shared_engine.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

engine::ThreadResult threadResult(const std::string& move, engine::Score score, int depth) {
  return {.line = {.moves = {at(move)}, .score = score}, .depth = depth};
}

/// Ten iterations take a millisecond. Whether the search then goes on after the usual time.
bool goesOnAfterUsualTime(const std::function<engine::Line(int)>& lineOfIteration) {
  constexpr std::uint64_t kNodes = 1000;
  engine::TimeManager manager({.usualTime = 1s});
  for (int iteration = 0; iteration < 10; ++iteration) {
    BOOST_TEST(manager.wantsAnotherIteration(lineOfIteration(iteration), kNodes, 1ms));
  }
  return manager.wantsAnotherIteration(lineOfIteration(10), kNodes, 1s);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(time_and_threads)

BOOST_AUTO_TEST_CASE(a_doubtful_move_gets_more_than_the_usual_time_and_a_plain_one_less) {
  BOOST_TEST(!goesOnAfterUsualTime([](int /*iteration*/) {
    return engine::Line{.moves = {at("h8")}, .score = 30, .nodes = 500};
  }));
  BOOST_TEST(goesOnAfterUsualTime([](int iteration) {
    return engine::Line{.moves = {at(iteration % 2 == 0 ? "h8" : "h9")}, .score = 30, .nodes = 500};
  }));
  BOOST_TEST(goesOnAfterUsualTime([](int iteration) {
    return engine::Line{.moves = {at("h8")}, .score = -60 * iteration, .nodes = 500};
  }));
}

BOOST_AUTO_TEST_CASE(a_soft_limit_lets_the_iteration_finish) {
  const Position position = positionAfter("h8 h9 k11 e5");
  sharedEngine().resetFor(100'000);
  const engine::SearchResult soft = sharedEngine().bestMove(position, {.softNodes = 3'000});
  sharedEngine().resetFor(100'000);
  const engine::SearchResult whole = sharedEngine().bestMove(position, {.depth = soft.depth});
  BOOST_TEST(soft.nodes >= 3'000U);
  BOOST_TEST(soft.nodes == whole.nodes);
}

BOOST_AUTO_TEST_CASE(the_threads_elect_a_proof_and_otherwise_the_best_supported_move) {
  const auto elected = [](const std::vector<engine::ThreadResult>& results) {
    return engine::electedResult(results).line.moves[0];
  };
  const engine::ThreadResult first = threadResult("h8", 50, 12);
  BOOST_TEST(elected({first, threadResult("h9", engine::winIn(9), 3)}) == at("h9"));
  BOOST_TEST(elected({first, threadResult("h9", engine::lossIn(20), 3)}) == at("h9"));
  BOOST_TEST(elected({first, threadResult("h9", 50, 13)}) == at("h9"));
  BOOST_TEST(elected({first, threadResult("h9", 150, 12)}) == at("h9"));
  BOOST_TEST(elected({first, threadResult("h9", 60, 6)}) == at("h8"));
  BOOST_TEST(elected({threadResult("h9", 60, 13), first, first}) == at("h8"));
}

BOOST_AUTO_TEST_CASE(the_last_report_of_several_threads_shows_the_move_that_is_played) {
  const Position position = positionAfter("h8 h9 k11 e5");
  for (int search = 0; search < 10; ++search) {
    engine::Line shown;
    sharedEngine().resetFor(100'000);
    const engine::SearchResult result = sharedEngine().bestMove(
        position, {.nodes = 5'000},
        {.threads = 3,
         .listener = [&](const engine::Analysis& analysis) { shown = analysis.lines[0]; }});
    BOOST_TEST(result.move.value() == shown.moves.at(0));
    BOOST_TEST(result.score == shown.score);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
