#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <vector>

#include "tools/tuning/training/optimiser.hpp"

namespace gomoku::tuning {

/// The noise with which learning begins.
engine::Weights untrainedWeights();

struct TrainingOptions {
  int passes = 4;
  /// The learning rate at the start. It falls to nothing by the end.
  float rate = 0.004F;
  int threads = 1;
};

/// Fits the network to some shards of games, in rounds. In a round each thread reads a few shards,
/// and shuffles and learns their positions; so memory does not grow with the number of games.
class Trainer {
 public:
  /// Every fiftieth shard is held out. If `checkpoints` has the state of a training with the same
  /// arguments, this one goes on from there.
  Trainer(const engine::Weights& start, const std::vector<std::filesystem::path>& shards,
          const TrainingOptions& options, const std::filesystem::path& checkpoints);

  bool isDone() const { return roundsDone_ == options_.passes * roundsPerPass_; }

  /// Saves a checkpoint, and at the end of a pass logs the losses.
  void trainRound(std::ostream& log);

  engine::Weights weights() const { return optimiser_.weights(); }

 private:
  struct Worker {
    std::unique_ptr<BatchRunner> runner = makeBatchRunner();
    SampleSet samples;
    Parameters gradient = Parameters(engine::layout::kTotal);
    TrainingLoss loss;
  };

  void loadCheckpoint();
  void saveCheckpoint() const;
  void readSamples(int thread);
  void learnSamples();
  float rateAt(double roundsDone) const;
  void logLosses(std::ostream& log);

  TrainingOptions options_;
  std::vector<std::filesystem::path> trainingShards_;
  std::vector<std::filesystem::path> heldOutShards_;
  std::filesystem::path checkpoint_;
  Optimiser optimiser_;
  std::vector<Worker> workers_;
  int roundsPerPass_ = 0;
  int roundsDone_ = 0;
};

}  // namespace gomoku::tuning
