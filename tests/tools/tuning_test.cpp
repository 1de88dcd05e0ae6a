#include <cmath>

#include "gomoku/gomocup/search_settings.hpp"
#include "gomoku/model/ascii.hpp"
#include "support/positions.hpp"
#include "tools/tuning/fit.hpp"
#include "tools/tuning/margin_tuner.hpp"

namespace gomoku::test {
namespace {

using namespace tuning;

struct SomeGames {
  SomeGames() {
    engine::Random random(1);
    for (int game = 0; game < 12; ++game) {
      games.push_back(playOut({&player, &player}, randomOpening(player, random), 300, &random));
      addSamples(games.back(), player.policy, positions);
      addSamples(games.back(), moves);
    }
  }

  NetworkLoss networkLossOf(const Parameters& weights) {
    return networkLoss(weights, positions, gradient);
  }
  double moveLossOf(const Parameters& weights) { return moveLoss(weights, moves, gradient); }

  engine::Engine player;
  std::vector<TrainingGame> games;
  std::vector<PositionSample> positions;
  std::vector<MoveSample> moves;
  Parameters gradient = Parameters(engine::layout::kTotal);
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(tuner, SomeGames)

BOOST_AUTO_TEST_CASE(the_tuner_and_the_engine_evaluate_alike) {
  for (const Rule rule : allRules()) {
    for (const char* const opening : {"h8 h9 i9 g7 j8 i8", "b2 c4 d3 a3 e5"}) {
      const engine::SearchBoard board(positionAfter(opening, {rule}));
      // With a target of 1, the loss is minus the logarithm of the predicted share.
      positions = {sampleOf(board, player.policy, engine::kNoCell, 1)};
      const double share = std::exp(-networkLossOf(parametersOf(engine::shippedWeights())).value);
      const double score = engine::kScorePerLogit * std::log(share / (1 - share));
      BOOST_TEST(std::abs(player.evaluator.evaluate(board) - score) < 10);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_gradient_is_the_slope_of_the_loss) {
  using namespace engine::layout;
  positions.resize(60);
  for (const auto& [first, last] : {std::pair{0, kLineRows * kWidth},
                                    {kLineRows * kWidth, kMixWeights},
                                    {kMixWeights, kMixBiases},
                                    {kHiddenWeights, kHiddenBias},
                                    {kOutputWeights, kQueryWeights},
                                    {kQueryWeights, kPolicy},
                                    {kPolicy, kTotal}}) {
    const auto lossOf = [&, ofPolicy = first == kPolicy](const Parameters& weights) {
      const NetworkLoss loss = ofPolicy ? NetworkLoss{moveLossOf(weights)} : networkLossOf(weights);
      return loss.value + kShareOfMoves * loss.moves;
    };
    // Off the grid of whole numbers, on which many units sit at their bend.
    Parameters weights = parametersOf(engine::shippedWeights());
    engine::Random random(1);
    for (float& weight : weights) {
      weight += static_cast<float>(random.fraction() - 0.5) / 64;
    }
    std::ranges::fill(gradient, 0);
    lossOf(weights);
    const auto steepest =
        std::max_element(gradient.begin() + first, gradient.begin() + last) - gradient.begin();
    const double slope = gradient[steepest];
    constexpr float kStep = 0.0002F;
    weights[steepest] += kStep;
    const double above = lossOf(weights);
    weights[steepest] -= 2 * kStep;
    BOOST_TEST((above - lossOf(weights)) / (2 * kStep) == slope,
               boost::test_tools::tolerance(0.05));
  }
}

BOOST_AUTO_TEST_CASE(fitting_lowers_the_losses) {
  std::ostringstream log;
  const engine::Weights start = untrainedWeights();
  games.resize(2);
  positions.clear();
  addSamples(games[1], engine::Policy(start), positions);
  BOOST_TEST(networkLossOf(parametersOf(fitNetwork(start, games, 60, log))).value <
             networkLossOf(parametersOf(start)).value);
  BOOST_TEST(moveLossOf(parametersOf(fitPolicy(start, games, 24, log))) <
             moveLossOf(parametersOf(start)));
}

BOOST_AUTO_TEST_CASE(the_engine_reads_the_margins_that_the_tuner_logs) {
  std::stringstream played;
  std::stringstream log;
  engine::Random random(1);
  tuneMargins(engine::shippedWeights(), 2, 200, random, played, log);
  BOOST_TEST(readGames(played).size() == 4U);
  std::string pairs;
  std::size_t count = 0;
  log >> pairs >> std::ws;
  for (std::string margin; std::getline(log, margin, ','); ++count) {
    gomocup::setMargin(player.margins, trimSpace(margin));
  }
  BOOST_TEST(count == engine::marginFields().size());
  gomocup::setMargin(player.margins, "fourCost=3");
  BOOST_TEST(player.margins.fourCost == 3);
  BOOST_CHECK_THROW(gomocup::setMargin(player.margins, "fourCost"), std::runtime_error);
  BOOST_CHECK_THROW(gomocup::setMargin(player.margins, "fiveCost=3"), std::runtime_error);
}

BOOST_AUTO_TEST_CASE(games_survive_their_file_and_damage_is_refused) {
  std::stringstream first;
  std::ostringstream second;
  writeGame(first, games[0]);
  writeGame(second, readGames(first).at(0));
  BOOST_TEST(first.str() == second.str());
  std::istringstream damaged("H8 Z99:3:H7");
  BOOST_CHECK_THROW(readGames(damaged), std::runtime_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
