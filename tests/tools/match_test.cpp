#include <fstream>

#include "support/games.hpp"
#include "support/scratch_folder.hpp"
#include "tools/match/referee.hpp"

namespace gomoku::test {
namespace {

using match::Fault;
using match::PlayedGame;

struct MatchFolder : ScratchFolder {
  match::MatchOptions options(std::vector<std::string> words,
                              const std::string& openings = "h8i9\n\nh8h9j10\n") {
    std::ofstream(path() / "openings") << openings;
    words.insert(words.begin(), {"--gap", "0", "--time", "0", "--tolerance", "20000",
                                 (path() / "openings").string()});
    return match::parseMatchOptions(words).value();
  }

  std::vector<PlayedGame> play(const std::vector<std::string>& words) {
    return match::playMatch(options(words), log);
  }

  std::ostringstream log;
};

std::string brainAt(int level) {
  return "'" GOMOKU_PBRAIN "' --level " + std::to_string(level);
}

/// A program that starts properly, and then does `this` in place of a move.
std::string mockThat(const std::string& action) {
  return "while read -r word _; do case $word in START|RESTART) echo OK;; DONE|TURN) " + action +
         ";; esac; done";
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(match_tool, MatchFolder)

BOOST_AUTO_TEST_CASE(each_opening_is_played_with_both_colours) {
  const auto games = play({"--rule", "renju", "--jobs", "2", brainAt(3), brainAt(1)});
  std::vector<Outcome> outcomes(games.size());
  std::ranges::transform(games, outcomes.begin(), [](auto& game) { return game.end.outcome(); });
  using enum Outcome;
  BOOST_TEST(outcomes == (std::vector{BlackWins, WhiteWins, WhiteWins, BlackWins}));
  BOOST_TEST(match::reportOn(games).starts_with("Games: 4, won 4, drawn 0, lost 0\nScore: 100.0%"));
  BOOST_TEST(log.str().find("3\twhite\t1\th8h9j10") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(each_fault_loses_and_is_reported) {
  const auto reportAgainst = [&](const std::string& action) {
    return match::reportOn(play({"--games", "2", brainAt(1), mockThat(action)}));
  };
  BOOST_TEST(reportAgainst("echo MESSAGE hello; echo 7,7").find("Second: 2 illegal") !=
             std::string::npos);
  BOOST_TEST(reportAgainst("exit 3").find("Second: 0 illegal moves, 2 crashes") !=
             std::string::npos);
  const PlayedGame silent =
      play({"--games", "1", "--tolerance", "20", mockThat(":"), mockThat(":")}).at(0);
  BOOST_CHECK(silent.fault == Fault::Time && silent.points == 0);
}

BOOST_AUTO_TEST_CASE(a_program_is_told_the_time_that_it_has_left_for_the_game) {
  const std::string heard = (path() / "heard").string();
  play({"--games", "1", "--game-time", "60000", "tee '" + heard + "' | " + brainAt(1), brainAt(1)});
  std::ifstream file(heard);
  std::vector<int> timesLeft;
  for (std::string word; file >> word;) {
    if (word == "time_left") {
      file >> timesLeft.emplace_back();
    }
  }
  BOOST_REQUIRE(timesLeft.size() > 2U);
  BOOST_TEST(timesLeft.front() == 60'000);
  BOOST_TEST(timesLeft.back() < 60'000);
  BOOST_TEST(std::ranges::is_sorted(timesLeft, std::greater()));
}

BOOST_AUTO_TEST_CASE(the_tolerance_does_not_renew_an_empty_clock) {
  // Each of these moves is within the tolerance, but the first three together are not.
  const std::string slow = "n=0; " + mockThat("sleep 0.2; echo $n,0; n=$((n + 2))");
  const PlayedGame game =
      play({"--games", "1", "--game-time", "1", "--tolerance", "500", slow, brainAt(1)}).at(0);
  BOOST_CHECK(game.fault == Fault::Time && game.points == 0);
}

BOOST_AUTO_TEST_CASE(bad_options_are_refused) {
  BOOST_CHECK_THROW(options({"one"}), std::runtime_error);
  BOOST_CHECK_THROW(options({"--speed", "1", "a", "b"}), std::runtime_error);
  BOOST_CHECK_THROW(options({"--rule", "renju", "--size", "20", "a", "b"}), std::runtime_error);
  BOOST_CHECK_THROW(options({"a", "b"}, "h8h8"), std::runtime_error);
  BOOST_CHECK_THROW(play({"true", "true"}), std::runtime_error);
}

BOOST_AUTO_TEST_CASE(the_margin_takes_each_opening_as_one_sample) {
  // The openings score 1, 0.5, 0.5 and 0: a standard error of the root of 1/24.
  const std::vector<PlayedGame> games{{0, 1},  {0, 1},  {1, 1}, {1, 0},
                                      {2, .5}, {2, .5}, {3, 0}, {3, 0}};
  BOOST_TEST(match::estimateOf(games).score == 0.5);
  BOOST_TEST(match::estimateOf(games).margin.value() == 0.4001, boost::test_tools::tolerance(1e-3));
  BOOST_TEST(!match::estimateOf({{0, 1}, {0, 0}}).margin);
}

BOOST_AUTO_TEST_CASE(a_sequential_test_ends_the_match_once_it_is_decided) {
  const std::string stronger = brainAt(2);
  const std::string weaker = mockThat("echo 7,7");
  const auto reportOf = [&](const std::string& first, const std::string& second) {
    return match::reportOn(play({"--sprt", "20", "--games", "999", first, second}), 20);
  };
  const std::string report = reportOf(stronger, weaker);
  BOOST_TEST(report.starts_with("Games: 40,"));
  BOOST_TEST(report.find("SPRT: accepted") != std::string::npos);
  BOOST_TEST(reportOf(weaker, stronger).find("SPRT: rejected") != std::string::npos);

  // 30 openings are won twice and 20 lost twice: a score of 0.6, with a standard error of 0.07.
  std::vector<PlayedGame> games(100);
  for (int game = 0; game < 100; ++game) {
    games[game] = {game / 2, game < 60 ? 1. : 0.};
  }
  BOOST_TEST(match::SequentialTest(games, 20).logRatio == 0.5026,
             boost::test_tools::tolerance(1e-3));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
