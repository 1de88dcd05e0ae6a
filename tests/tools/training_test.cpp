#include <cmath>
#include <sstream>

#include "support/positions.hpp"
#include "support/scratch_folder.hpp"
#include "tools/tuning/games/self_play.hpp"
#include "tools/tuning/generation.hpp"

namespace gomoku::test {
namespace {

using namespace tuning;

struct SomeSamples {
  /// The target of the volatility is the error of the value, and no gradient flows through a
  /// target.
  /// Here each error is beyond the largest that counts, so that target stands still.
  void addSeriesWithHugeErrors() {
    engine::Random random(1);
    for (const TrainingGame& game : playSeries(player, 100, random)) {
      for (std::size_t move = 0; move < game.moves.size(); ++move) {
        const engine::SearchBoard board(game.positionBefore(move));
        const engine::Score score = player.evaluator.evaluate(board);
        if (std::abs(score) < 2 * engine::kScorePerLogit &&
            !board.has(engine::otherSide(board.toMove()), engine::Threat::Five)) {
          samples.add(board, score > 0 ? 0 : 1, game.moves[move].candidates);
        }
      }
    }
  }

  TrainingLoss lossOf(const Parameters& weights, Parameters* gradient = nullptr) const {
    TrainingLoss loss;
    runner->run(weights, samples, samples.samples(), loss, gradient);
    return loss;
  }

  engine::Engine player;
  SampleSet samples;
  std::unique_ptr<BatchRunner> runner = makeBatchRunner();
  Parameters shipped = parametersOf(engine::shippedWeights());
};

struct SomeShards : SomeSamples {
  SomeShards() {
    playShards(folder.path() / "games", engine::shippedWeights(),
               {.shards = 3, .seriesPerShard = 1, .nodes = 100}, log);
  }

  Trainer trainer(const TrainingOptions& options, const std::string& checkpoints) const {
    return {untrainedWeights(), shardsIn(folder.path() / "games"), options,
            folder.path() / checkpoints};
  }

  int finish(Trainer& training) {
    int rounds = 0;
    for (; !training.isDone(); ++rounds) {
      training.trainRound(log);
    }
    return rounds;
  }

  ScratchFolder folder;
  std::ostringstream log;
};

std::vector<Position> positionsUnderEveryRule() {
  std::vector<Position> positions{positionAfter("r18 s19 q16 t20 p17", {Rule::Freestyle, 20}),
                                  positionAfter("e5 f6 g5 h8 i9", {Rule::Freestyle, 9})};
  for (const Rule rule : allRules()) {
    for (const char* const moves : {"h8 h9 i9 g7 j8 i8", "b2 c4 d3 a3 e5", "h8 a1 i8 h9 j8"}) {
      positions.push_back(positionAfter(moves, {rule}));
    }
  }
  return positions;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(training, SomeSamples)

BOOST_AUTO_TEST_CASE(the_trainer_and_the_engine_evaluate_alike) {
  for (const Position& position : positionsUnderEveryRule()) {
    const engine::SearchBoard board(position);
    samples.clear();
    // With a target of 1, the loss is minus the logarithm of the predicted share.
    samples.add(board, 1, {});
    const TrainingLoss loss = lossOf(shipped);
    const double share = std::exp(-loss.value);
    const double score = engine::kScorePerLogit * std::log(share / (1 - share));
    const engine::Assessment assessment = player.evaluator.assess(board);
    BOOST_TEST(std::abs(assessment.score - score) < 20);
    // The value is so far from that target that the target of the volatility is its largest.
    if (std::abs(assessment.score) < 3 * engine::kScorePerLogit) {
      const double volatility =
          engine::kMostVolatility - engine::kVolatilityPerLogit * std::sqrt(2 * loss.volatility);
      BOOST_TEST(std::abs(assessment.volatility - std::max(volatility, 0.0)) < 2);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_trainer_and_the_engine_rate_moves_alike) {
  for (const Position& position : positionsUnderEveryRule()) {
    const engine::SearchBoard board(position);
    engine::MoveList moves;
    addSensibleMoves(board, moves);
    player.evaluator.rateMoves(board, moves);
    double total = 0;
    for (const engine::RatedMove& move : moves) {
      total += std::exp(static_cast<double>(move.rating) / engine::kRatingPerLogit);
    }
    const engine::RatedMove move = moves[moves.size() / 2];
    samples.clear();
    samples.add(board, 1, std::vector{engine::ScoredMove{engine::pointOf(move.cell)}});
    const double surprise =
        std::log(total) - static_cast<double>(move.rating) / engine::kRatingPerLogit;
    BOOST_TEST(std::abs(lossOf(shipped).policy - surprise) < 0.15);
  }
}

BOOST_AUTO_TEST_CASE(a_move_that_was_nearly_as_good_is_taught_too) {
  const std::vector<engine::ScoredMove> candidates{{at("i9"), 50}, {at("g9"), 45}, {at("g7"), -70}};
  samples.add(engine::SearchBoard(positionAfter("h8 h9")), 0.5, candidates);
  const auto& targets = samples.samples()[0].moveTargets;
  BOOST_TEST(targets[0] > targets[1]);
  BOOST_TEST(targets[1] > 0.4);
  BOOST_TEST(targets[2] < 0.05);
  BOOST_TEST(targets[0] + targets[1] + targets[2] == 1.F, boost::test_tools::tolerance(1e-5F));
}

BOOST_AUTO_TEST_CASE(the_gradient_is_the_slope_of_the_loss) {
  using namespace engine::layout;
  addSeriesWithHugeErrors();
  const auto wholeLoss = [&](const Parameters& weights) {
    const TrainingLoss loss = lossOf(weights);
    return loss.value + TrainingLoss::kPolicyShare * loss.policy +
           TrainingLoss::kVolatilityShare * loss.volatility;
  };
  // Off the grid of whole numbers, on which many units sit at their bend.
  engine::Random random(1);
  for (float& weight : shipped) {
    weight += static_cast<float>(random.fraction() - 0.5) / 64;
  }
  Parameters gradient(kTotal);
  lossOf(shipped, &gradient);
  const std::array starts{0,
                          kLineRows * kWidth,
                          kMixWeights,
                          kMixWeights + kChannels * kMixed,
                          kMixWeights + 2 * kChannels * kMixed,
                          kMixBiases,
                          kHiddenWeights,
                          kOutputWeights,
                          kDirectWeights,
                          kQueryWeights,
                          kQueryBiases,
                          kQueryBiases + kChannels,
                          kQueryBiases + 2 * kChannels,
                          kQueryBiases + kQuery,
                          kMoveWeights,
                          kOutputBiases,
                          kVolatilityOfMixed,
                          kVolatilityOfHidden,
                          kVolatilityBias,
                          kTotal};
  for (std::size_t part = 0; part + 1 < starts.size(); ++part) {
    const auto steepest = std::ranges::max_element(gradient.begin() + starts[part],
                                                   gradient.begin() + starts[part + 1], {},
                                                   [](float slope) { return std::abs(slope); }) -
                          gradient.begin();
    constexpr float kStep = 0.0005F;
    Parameters above = shipped;
    Parameters below = shipped;
    above[steepest] += kStep;
    below[steepest] -= kStep;
    const double slope = gradient[steepest];
    BOOST_TEST_INFO("weight " << steepest);
    BOOST_TEST((wholeLoss(above) - wholeLoss(below)) / (2 * kStep) == slope,
               boost::test_tools::tolerance(0.05));
  }
}

BOOST_FIXTURE_TEST_CASE(training_lowers_every_loss, SomeShards) {
  for (const TrainingGame& game : readShard(folder.path() / "games" / "0.txt")) {
    samples.addGame(game, nullptr);
  }
  Trainer training = trainer({.passes = 60, .rate = 0.02F}, "checkpoints");
  const TrainingLoss before = lossOf(parametersOf(training.weights()));
  finish(training);
  const TrainingLoss after = lossOf(parametersOf(training.weights()));
  BOOST_TEST(after.value < 0.8 * before.value);
  BOOST_TEST(after.policy < 0.8 * before.policy);
  BOOST_TEST(after.volatility < 0.8 * before.volatility);
}

BOOST_FIXTURE_TEST_CASE(an_interrupted_training_ends_as_an_unbroken_one_does, SomeShards) {
  const TrainingOptions options{.passes = 12, .rate = 0.05F, .threads = 2};
  Trainer unbroken = trainer(options, "unbroken");
  BOOST_TEST(finish(unbroken) == 12);
  BOOST_CHECK(unbroken.weights() != untrainedWeights());

  trainer(options, "interrupted").trainRound(log);
  trainer(options, "interrupted").trainRound(log);
  Trainer resumed = trainer(options, "interrupted");
  BOOST_TEST(finish(resumed) == 10);
  BOOST_CHECK(resumed.weights() == unbroken.weights());

  Trainer another = trainer({.passes = 3, .rate = 0.05F, .threads = 2}, "interrupted");
  BOOST_TEST(finish(another) == 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gomoku::test
