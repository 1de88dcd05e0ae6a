#include "tools/tuning/training/trainer.hpp"

#include <algorithm>
#include <barrier>
#include <fstream>
#include <iterator>
#include <ostream>

#include "tools/tuning/games/game_store.hpp"
#include "tools/tuning/work.hpp"

namespace gomoku::tuning {
namespace {

constexpr std::size_t kBatchSize = 1024;

/// The most that one thread reads in a round.
constexpr int kShardsPerThread = 24;

std::ostream& operator<<(std::ostream& out, const TrainingLoss& loss) {
  return out << "value " << loss.value / static_cast<double>(loss.valueSamples) << ", policy "
             << loss.policy / static_cast<double>(loss.policySamples) << ", volatility "
             << loss.volatility / static_cast<double>(loss.valueSamples);
}

/// One of `parts` nearly equal parts.
template <typename Item>
std::span<const Item> partOf(std::span<const Item> items, std::size_t part, std::size_t parts) {
  const std::size_t first = items.size() * part / parts;
  return items.subspan(first, items.size() * (part + 1) / parts - first);
}

}  // namespace

engine::Weights untrainedWeights() {
  using namespace engine::layout;
  struct Range {
    int first;
    int end;
    int largest;
  };
  engine::Weights weights(kTotal);
  engine::Random random(1);
  for (const auto [first, end, largest] : {Range{0, kMixWeights, 8},
                                           {kMixWeights, kMixBiases, 40},
                                           {kHiddenWeights, kHiddenBias, 80},
                                           {kOutputWeights, kQueryWeights, 40},
                                           {kQueryWeights, kQueryBiases, 20},
                                           {kQueryBiases, kMoveWeights, 80}}) {
    for (int index = first; index < end; ++index) {
      weights[index] = static_cast<std::int16_t>(random.below(2 * largest + 1) - largest);
    }
  }
  return weights;
}

Trainer::Trainer(const engine::Weights& start, const std::vector<std::filesystem::path>& shards,
                 const TrainingOptions& options, const std::filesystem::path& checkpoints)
    : options_(options), optimiser_(start), workers_(options.threads) {
  constexpr std::size_t kShardsPerHeldOut = 50;
  std::string arguments = engine::weightsText(start) + std::to_string(options.passes) + ' ' +
                          std::to_string(options.rate) + ' ' + std::to_string(options.threads);
  for (std::size_t index = 0; index < shards.size(); ++index) {
    if ((index + 1) % kShardsPerHeldOut == 0) {
      heldOutShards_.push_back(shards[index]);
    } else {
      trainingShards_.push_back(shards[index]);
    }
    arguments += ' ' + shards[index].string();
  }
  const int shardsPerRound = kShardsPerThread * options.threads;
  roundsPerPass_ = (static_cast<int>(trainingShards_.size()) + shardsPerRound - 1) / shardsPerRound;
  checkpoint_ = checkpoints / std::to_string(fingerprintOf(arguments));
  loadCheckpoint();
}

void Trainer::loadCheckpoint() {
  std::ifstream file(checkpoint_, std::ios::binary);
  int rounds = 0;
  if (file >> rounds && file.ignore() &&
      optimiser_.restore(std::string(std::istreambuf_iterator<char>(file), {}))) {
    roundsDone_ = rounds;
  }
}

void Trainer::saveCheckpoint() const {
  writeWhole(checkpoint_, std::to_string(roundsDone_) + '\n' + optimiser_.save());
}

void Trainer::trainRound(std::ostream& log) {
  onThreads(options_.threads, [this](int thread) { readSamples(thread); });
  learnSamples();
  ++roundsDone_;
  saveCheckpoint();
  if (roundsDone_ % roundsPerPass_ == 0) {
    logLosses(log);
  }
}

void Trainer::readSamples(int thread) {
  std::vector<std::filesystem::path> order = trainingShards_;
  engine::Random(roundsDone_ / roundsPerPass_).shuffle(order);
  const int part = roundsDone_ % roundsPerPass_ * options_.threads + thread;
  const int parts = roundsPerPass_ * options_.threads;
  engine::Random random(fingerprintOf(std::to_string(roundsDone_) + ' ' + std::to_string(thread)));
  SampleSet& samples = workers_[thread].samples;
  samples.clear();
  for (const std::filesystem::path& shard : partOf<std::filesystem::path>(order, part, parts)) {
    for (const TrainingGame& game : readShard(shard)) {
      samples.addGame(game, &random);
    }
  }
  samples.shuffle(random);
}

/// Each batch takes some samples from every thread.
void Trainer::learnSamples() {
  std::size_t sampleCount = 0;
  for (const Worker& worker : workers_) {
    sampleCount += worker.samples.samples().size();
  }
  const std::size_t batches = (sampleCount + kBatchSize - 1) / kBatchSize;
  std::size_t batchesDone = 0;
  const auto step = [&]() noexcept {
    Parameters& sum = workers_[0].gradient;
    for (const Worker& worker : std::span(workers_).subspan(1)) {
      std::ranges::transform(sum, worker.gradient, sum.begin(), std::plus());
    }
    optimiser_.step(sum, rateAt(roundsDone_ +
                                static_cast<double>(batchesDone++) / static_cast<double>(batches)));
  };
  std::barrier batchEnd(options_.threads, step);
  onThreads(options_.threads, [&](int thread) {
    Worker& worker = workers_[thread];
    for (std::size_t batch = 0; batch < batches; ++batch) {
      std::ranges::fill(worker.gradient, 0);
      worker.runner->run(optimiser_.rounded(), worker.samples,
                         partOf(worker.samples.samples(), batch, batches), worker.loss,
                         &worker.gradient);
      batchEnd.arrive_and_wait();
    }
  });
}

/// The rate holds for a while, and then falls in a straight line.
float Trainer::rateAt(double roundsDone) const {
  constexpr double kFallingShare = 0.7;
  const double shareLeft = 1 - roundsDone / (options_.passes * roundsPerPass_);
  return options_.rate * static_cast<float>(std::min(shareLeft / kFallingShare, 1.0));
}

void Trainer::logLosses(std::ostream& log) {
  Worker& worker = workers_[0];
  log << "Pass " << roundsDone_ / roundsPerPass_ << " of " << options_.passes
      << ", losses: " << worker.loss;
  TrainingLoss heldOut;
  for (const std::filesystem::path& shard : heldOutShards_) {
    worker.samples.clear();
    for (const TrainingGame& game : readShard(shard)) {
      worker.samples.addGame(game, nullptr);
    }
    worker.runner->run(optimiser_.rounded(), worker.samples, worker.samples.samples(), heldOut,
                       nullptr);
  }
  if (!heldOutShards_.empty()) {
    log << "; held out: " << heldOut;
  }
  log << std::endl;
  worker.loss = {};
}

}  // namespace gomoku::tuning
