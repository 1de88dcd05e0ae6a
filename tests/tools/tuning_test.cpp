#include <cmath>

#include "support/positions.hpp"
#include "tools/tuning/fit.hpp"

namespace gomoku::test {
namespace {

using namespace tuning;

Parameters parametersOf(const engine::Weights& weights) {
  Parameters parameters;
  for (const std::int16_t weight : weights) {
    parameters.push_back(static_cast<float>(weight) / engine::kWeightOne);
  }
  return parameters;
}

struct SomeGames {
  SomeGames() {
    engine::Engine player;
    player.transpositions.resetFor(300);
    engine::Random random(1);
    for (int game = 0; game < 12; ++game) {
      games.push_back(playAgainstItself(player, 300, random));
      addSamples(games.back(), samples);
    }
  }

  double valueLossOf(const Parameters& weights) {
    return valueLoss(weights, samples.values, gradient);
  }
  double moveLossOf(const Parameters& weights) {
    return moveLoss(weights, samples.moves, gradient);
  }

  std::vector<TrainingGame> games;
  Samples samples;
  Parameters gradient = Parameters(engine::layout::kTotal);
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(tuner, SomeGames)

BOOST_AUTO_TEST_CASE(the_tuner_and_the_engine_evaluate_alike) {
  const engine::SearchBoard board(positionAfter("h8 h9 i9 g7 j8 i8"));
  // With a target of 1, the loss is minus the logarithm of the predicted share.
  samples.values = {{patternsOf(board), 1}};
  const double share = std::exp(-valueLossOf(parametersOf(engine::shippedWeights())));
  const double score = engine::kScorePerLogit * std::log(share / (1 - share));
  BOOST_TEST(std::abs(engine::Evaluator(engine::shippedWeights()).evaluate(board) - score) < 10);
}

BOOST_AUTO_TEST_CASE(the_gradient_is_the_slope_of_the_loss) {
  const auto lossOf = [&](const Parameters& weights) {
    return valueLossOf(weights) + moveLossOf(weights);
  };
  const Parameters start = parametersOf(untrainedWeights());
  lossOf(start);
  const Parameters slopes = gradient;
  using namespace engine::layout;
  for (const auto& [first, last] : {std::pair{kEmbedding, kInputBias},
                                    {kHiddenWeights, kHiddenBias},
                                    {kOutputWeights, kPolicy},
                                    {kPolicy, kTotal}}) {
    const auto steepest =
        std::max_element(slopes.begin() + first, slopes.begin() + last) - slopes.begin();
    constexpr float kStep = 0.0005F;
    Parameters up = start;
    Parameters down = start;
    up[steepest] += kStep;
    down[steepest] -= kStep;
    BOOST_TEST((lossOf(up) - lossOf(down)) / (2 * kStep) == double{slopes[steepest]},
               boost::test_tools::tolerance(0.05));
  }
}

BOOST_AUTO_TEST_CASE(fitting_lowers_both_losses) {
  std::ostringstream log;
  const Parameters before = parametersOf(untrainedWeights());
  const Parameters after = parametersOf(fit(untrainedWeights(), games, 24, log));
  BOOST_TEST(valueLossOf(after) < valueLossOf(before));
  BOOST_TEST(moveLossOf(after) < moveLossOf(before));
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
