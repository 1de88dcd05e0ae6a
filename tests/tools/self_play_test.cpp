#include "tools/tuning/games/self_play.hpp"

#include <cstdlib>
#include <sstream>

#include "gomoku/gomocup/search_settings.hpp"
#include "gomoku/model/ascii.hpp"
#include "support/positions.hpp"
#include "support/scratch_folder.hpp"
#include "tools/tuning/generation.hpp"
#include "tools/tuning/margin_tuner.hpp"

namespace gomoku::test {
namespace {

using namespace tuning;

struct ScratchTuning {
  void play(const std::filesystem::path& set, int shards, int threads) {
    playShards(set, engine::shippedWeights(),
               {.shards = shards, .seriesPerShard = 1, .nodes = 100, .threads = threads}, log);
  }

  static std::string textOfSet(const std::filesystem::path& set) {
    std::string text;
    for (const std::filesystem::path& shard : shardsIn(set)) {
      for (const TrainingGame& game : readShard(shard)) {
        text += textOf(game) + '\n';
      }
    }
    return text;
  }

  ScratchFolder folder;
  TuningFolder tuningFolder{folder.path() / "it's a folder"};
  std::ostringstream log;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(self_play, ScratchTuning)

BOOST_AUTO_TEST_CASE(a_series_goes_on_from_where_the_loser_still_stood_level) {
  // A series has 1.4 take-backs on average, but a few series can fall below one by chance.
  constexpr int kSeries = 100;
  engine::Engine player;
  engine::Random random(1);
  int takeBacks = 0;
  for (int series = 0; series < kSeries; ++series) {
    const std::vector<TrainingGame> games = playSeries(player, 100, random);
    for (std::size_t index = 1; index < games.size(); ++index) {
      const std::vector<PlayedMove>& earlier = games[index - 1].moves;
      const auto [old, instead] = std::ranges::mismatch(earlier, games[index].moves, {},
                                                        &PlayedMove::point, &PlayedMove::point);
      BOOST_REQUIRE(old != earlier.end());
      BOOST_TEST((earlier.end() - old) % 2 == 0);
      const auto chosen =
          std::ranges::find(old->candidates, instead->point, &engine::ScoredMove::point);
      BOOST_REQUIRE(chosen != old->candidates.end());
      BOOST_TEST(chosen->score >= -100);
      ++takeBacks;
    }
  }
  BOOST_TEST(takeBacks > kSeries);
}

BOOST_AUTO_TEST_CASE(interrupted_self_play_ends_with_the_same_games) {
  const std::filesystem::path unbroken = folder.path() / "unbroken" / "set";
  const std::filesystem::path interrupted = folder.path() / "interrupted" / "set";
  play(unbroken, 4, 1);
  play(interrupted, 2, 2);
  writeFile(interrupted / "2.txt.part", "freestyle 15 H");
  play(interrupted, 4, 2);
  BOOST_TEST(shardsIn(interrupted).size() == 4U);
  BOOST_TEST(textOfSet(interrupted) == textOfSet(unbroken));
}

BOOST_AUTO_TEST_CASE(a_shard_that_is_there_is_not_played_again_and_sets_differ) {
  writeFile(tuningFolder.games("kept") / "0.txt", "renju 15 H8 I9/I9:-20/G7:-35\n");
  play(tuningFolder.games("kept"), 1, 1);
  BOOST_TEST(textOfSet(tuningFolder.games("kept")) == "renju 15 H8 I9/I9:-20/G7:-35\n");
  play(tuningFolder.games("one"), 1, 1);
  play(tuningFolder.games("other"), 1, 1);
  BOOST_TEST(textOfSet(tuningFolder.games("one")) != textOfSet(tuningFolder.games("other")));
}

BOOST_AUTO_TEST_CASE(a_damaged_game_is_refused_with_its_file_and_line) {
  const std::filesystem::path shard = folder.path() / "7.txt";
  for (const std::string damaged :
       {"H8 I9", "renju 99 H8", "renju 15 H8 H8", "renju 15 Z99", "renju 15 H8/H8",
        "renju 15 H8/H8:99999", "renju 15 H8/H8:3 I9"}) {
    writeFile(shard, "renju 15 H8\n" + damaged + '\n');
    BOOST_TEST_INFO(damaged);
    BOOST_CHECK_EXCEPTION(
        readShard(shard), std::runtime_error, [&](const std::runtime_error& error) {
          return std::string(error.what()).starts_with(shard.string() + ", line 2: ");
        });
  }
}

BOOST_AUTO_TEST_CASE(the_games_are_kept_in_the_cache) {
  setenv("GOMOKU_CACHE", folder.path().c_str(), 1);
  BOOST_TEST(TuningFolder::fromEnvironment().games("set") ==
             folder.path() / "tuning" / "games" / "set");
}

BOOST_AUTO_TEST_CASE(a_generation_plays_fits_and_matches) {
  GenerationOptions options{.sets = {"new", "mistyped"},
                            .selfPlay = {.shards = 2, .seriesPerShard = 1, .nodes = 100},
                            .training = {.passes = 20, .rate = 0.05F},
                            .program = GOMOKU_PBRAIN,
                            .milliseconds = 0,
                            .mostGames = 2};
  std::ostringstream report;
  BOOST_CHECK_THROW(runGeneration(tuningFolder, engine::shippedWeights(), options, report, log),
                    std::runtime_error);
  BOOST_TEST(!std::filesystem::exists(tuningFolder.games("new")));

  options.sets.pop_back();
  GenerationOptions fruitless = options;
  fruitless.training.rate = 0;
  BOOST_CHECK_EXCEPTION(
      runGeneration(tuningFolder, engine::shippedWeights(), fruitless, report, log),
      std::runtime_error, [](const std::runtime_error& error) {
        return std::string(error.what()).starts_with("the fit changed no weight");
      });
  runGeneration(tuningFolder, engine::shippedWeights(), options, report, log);
  BOOST_TEST(report.str().starts_with("Games: 2, "));
  BOOST_TEST(report.str().ends_with(tuningFolder.network("new").string() + '\n'));
  BOOST_CHECK(engine::readWeightsFile(tuningFolder.network("new").string()) !=
              engine::shippedWeights());
}

BOOST_AUTO_TEST_CASE(the_engine_reads_the_margins_that_the_tuner_prints) {
  std::stringstream printed;
  tuneMargins(engine::shippedWeights(), {.pairs = 2, .milliseconds = 1, .threads = 2}, printed,
              log);
  engine::Margins margins;
  std::size_t count = 0;
  for (std::string margin; std::getline(printed, margin, ','); ++count) {
    gomocup::setMargin(margins, trimSpace(margin));
  }
  BOOST_TEST(count == engine::marginFields().size());
  gomocup::setMargin(margins, "fourCost=3");
  BOOST_TEST(margins.fourCost == 3);
  BOOST_CHECK_THROW(gomocup::setMargin(margins, "fourCost"), std::runtime_error);
  BOOST_CHECK_THROW(gomocup::setMargin(margins, "fiveCost=3"), std::runtime_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
