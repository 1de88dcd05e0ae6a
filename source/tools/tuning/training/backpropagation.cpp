#include "tools/tuning/training/backpropagation.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/tuning/training/backpropagation.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "tools/tuning/training/feature_cache-inl.hpp"
#include "tools/tuning/training/floats-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gomoku::tuning::HWY_NAMESPACE {

using namespace engine::layout;

/// The pooled numbers or a query. Each has three parts, in the order that weights.hpp gives.
using ChannelTriple = std::array<Channels, 3>;

constexpr float kSumScale = 1.F / (1 << kSumShift);
constexpr float kSquaresScale = 1.F / (1 << kSquaresShift);
constexpr float kMaximumScale = 1.F / (1 << kMaximumShift);
constexpr float kContextScale = 1.F / (4 << kContextShift);

/// The dense layers take the mover's channels first.
HWY_INLINE Floats<3 * kChannels> joined(const ChannelTriple& parts, engine::Side toMove) {
  Floats<3 * kChannels> result;
  for (int index = 0; index < 3 * kChannels; index += kWidth) {
    Floats<kWidth>::loadFrom(&parts[index / kChannels].values[index % kChannels])
        .storeTo(&result.values[index ^ (toMove * kWidth)]);
  }
  return result;
}

HWY_INLINE void split(const Floats<3 * kChannels>& whole, engine::Side toMove,
                      ChannelTriple& parts) {
  for (int index = 0; index < 3 * kChannels; index += kWidth) {
    Floats<kWidth>::loadFrom(&whole.values[index ^ (toMove * kWidth)])
        .storeTo(&parts[index / kChannels].values[index % kChannels]);
  }
}

/// One term of the Kullback-Leibler divergence.
HWY_INLINE float divergence(float target, float predicted) {
  return target > 0 ? target * std::log(target / predicted) : 0;
}

HWY_INLINE float logitOf(float chance) {
  constexpr float kLeastChance = 0.002F;
  chance = std::clamp(chance, kLeastChance, 1 - kLeastChance);
  return std::log(chance / (1 - chance));
}

/// Takes one sample at a time through the network and back.
class Backpropagation final : public BatchRunner {
 public:
  void run(const Parameters& weights, const SampleSet& set, std::span<const Sample> batch,
           TrainingLoss& loss, Parameters* gradient) override {
    weights_ = weights.data();
    gradient_ = gradient != nullptr ? gradient->data() : nullptr;
    features_.startBatch(weights_);
    for (const Sample& sample : batch) {
      sample_ = &sample;
      points_ = set.pointsOf(sample);
      if (&sample != &batch.back()) {
        prefetch(set.pointsOf(*(&sample + 1)));
      }
      forwardPoints();
      forwardPooling();
      forwardValue(loss);
      forwardPolicy(loss);
      if (gradient_ != nullptr) {
        backwardHead();
        backwardPooling();
        backwardPoints();
      }
    }
    if (gradient_ != nullptr) {
      features_.addGradientTo(gradient_);
    }
  }

 private:
  static constexpr int kMostPoints = Board::kMaxSize * Board::kMaxSize;
  static constexpr std::size_t kGridCells = std::size_t{kGridWidth} * kGridWidth;

  /// A region has the number of its last block. Subtracting these from it gives its four blocks,
  /// and adding them to a block's number gives the four regions that the block lies in.
  static constexpr std::array<int, 4> kBlocksBack{0, 1, kGridWidth, kGridWidth + 1};

  static void prefetch(std::span<const SamplePoint> points) {
    constexpr std::size_t kPointsPerCacheLine = 64 / sizeof(SamplePoint);
    for (std::size_t index = 0; index < points.size(); index += kPointsPerCacheLine) {
      __builtin_prefetch(&points[index]);
    }
  }

  int pressure() const { return static_cast<int>(sample_->pressure); }
  DenseLayer<kPooled, kMixed> mixLayer() const {
    return {kMixWeights, kMixBiases + (sample_->role * kPressures + pressure()) * kMixed};
  }
  static DenseLayer<kMixed, kHidden> hiddenLayer() { return {kHiddenWeights, kHiddenBias}; }
  DenseLayer<kMixed, kQuery> queryLayer() const {
    return {kQueryWeights, kQueryBiases + pressure() * kQuery};
  }
  int firstMoveWeight() const { return kMoveWeights + pressure() * kMoveFeatures; }

  /// Only the blocks with a point in them, and the regions with such a block, are worked on.
  void forwardPoints() {
    for (const int block : usedBlocks_) {
      blocks_[block].assign(Channels::filledWith(0));
    }
    std::array<bool, kGridCells> isUsed{};
    for (std::size_t index = 0; index < points_.size(); ++index) {
      auto sum = Channels::filledWith(0);
      HWY_UNROLL(6)
      for (std::size_t place = 0; place < points_[index].features.size(); ++place) {
        FeatureCache::Entry& entry = features_.entryOf(points_[index].features[place]);
        entries_[index][place] = &entry;
        sum += entry.value;
      }
      channels_[index].assign(rectified(sum));
      blocks_[points_[index].block] += rectified(sum);
      isUsed[points_[index].block] = true;
    }
    usedBlocks_.clear();
    usedRegions_.clear();
    for (int cell = kGridWidth + 1; cell < std::ssize(isUsed); ++cell) {
      if (isUsed[cell]) {
        usedBlocks_.push_back(cell);
      }
      if (std::ranges::any_of(kBlocksBack, [&](int back) { return isUsed[cell - back]; })) {
        usedRegions_.push_back(cell);
      }
    }
  }

  void forwardPooling() {
    auto sum = Channels::filledWith(0);
    auto squares = Channels::filledWith(0);
    auto largest = Channels::filledWith(0);
    for (const int block : usedBlocks_) {
      sum += blocks_[block];
    }
    for (const int region : usedRegions_) {
      auto regionSum = Channels::filledWith(0);
      for (const int back : kBlocksBack) {
        regionSum += blocks_[region - back];
      }
      regions_[region].assign(regionSum);
      squares += regionSum * regionSum;
      largest.assign(maximum(largest, regionSum));
    }
    largestRegion_.assign(largest);
    pooled_.assign(joined({sum * kSumScale, squares * kSquaresScale, largest * kMaximumScale},
                          sample_->toMove));
    mixed_.assign(mixLayer().forward(weights_, pooled_));
  }

  void forwardValue(TrainingLoss& loss) {
    hidden_.assign(rectified(hiddenLayer().forward(weights_, rectified(mixed_))));
    const float logit = weights_[kOutputBiases + sample_->role] +
                        dot(mixed_, Floats<kMixed>::loadFrom(weights_ + kDirectWeights)) +
                        dot(hidden_, Floats<kHidden>::loadFrom(weights_ + kOutputWeights));
    const float predicted = 1 / (1 + std::exp(-std::clamp(logit, -15.F, 15.F)));
    const float target = sample_->valueTarget;
    valueGradient_ = predicted - target;
    loss.value += divergence(target, predicted) + divergence(1 - target, 1 - predicted);
    ++loss.valueSamples;
    forwardVolatility(predicted, loss);
  }

  /// Its target is the value's error in logits, as far as that matters to the result of a game.
  void forwardVolatility(float predictedValue, TrainingLoss& loss) {
    constexpr float kLargestError =
        static_cast<float>(engine::kMostVolatility) / engine::kVolatilityPerLogit;
    const float volatility =
        weights_[kVolatilityBias] +
        dot(rectified(mixed_), Floats<kMixed>::loadFrom(weights_ + kVolatilityOfMixed)) +
        dot(hidden_, Floats<kHidden>::loadFrom(weights_ + kVolatilityOfHidden));
    const float error = std::abs(logitOf(sample_->valueTarget) - logitOf(predictedValue));
    const float excess = volatility - std::min(error, kLargestError);
    volatilityGradient_ = TrainingLoss::kVolatilityShare * excess;
    loss.volatility += excess * excess / 2;
  }

  void forwardPolicy(TrainingLoss& loss) {
    const std::span<float> ratings(ratingGradients_.data(), sample_->moveCount);
    if (ratings.empty()) {
      return;
    }
    split(queryLayer().forward(weights_, rectified(mixed_)), sample_->toMove, query_);
    for (const int block : usedBlocks_) {
      auto sum = Channels::filledWith(0);
      for (const int back : kBlocksBack) {
        sum += regions_[block + back];
      }
      const Channels context = sum * kContextScale;
      contexts_[block].assign(context);
      blockQueries_[block].assign(query_[0] + query_[1] * context);
      blockBiases_[block] = dot(query_[2] * context, context);
    }
    for (std::size_t move = 0; move < ratings.size(); ++move) {
      const SamplePoint& point = points_[move];
      ratings[move] = dot(channels_[move], blockQueries_[point.block]) + blockBiases_[point.block];
      for (const int feature : point.moveFeatures) {
        ratings[move] += kMoveWeightScale * weights_[firstMoveWeight() + feature];
      }
    }
    turnRatingsIntoGradients(ratings, loss);
  }

  /// The softmax and its cross-entropy.
  void turnRatingsIntoGradients(std::span<float> ratings, TrainingLoss& loss) const {
    const float top = std::ranges::max(ratings);
    float total = 0;
    for (float& rating : ratings) {
      rating = std::exp(std::max(rating - top, -30.F));
      total += rating;
    }
    for (std::size_t move = 0; move < ratings.size(); ++move) {
      const float predicted = ratings[move] / total;
      const float target = move < Sample::kMostTargets ? sample_->moveTargets[move] : 0;
      loss.policy += divergence(target, predicted);
      ratings[move] = TrainingLoss::kPolicyShare * (predicted - target);
    }
    ++loss.policySamples;
  }

  /// Returns the gradient of the rectified mixed layer, and sets that of each block's context.
  Floats<kMixed> backwardPolicy() {
    for (const int block : usedBlocks_) {
      contextGradients_[block].assign(Channels::filledWith(0));
      blockQueryGradients_[block].assign(Channels::filledWith(0));
    }
    if (sample_->moveCount == 0) {
      return Floats<kMixed>::filledWith(0);
    }
    std::array<float, kGridCells> biasGradients{};
    for (int move = 0; move < sample_->moveCount; ++move) {
      const SamplePoint& point = points_[move];
      blockQueryGradients_[point.block] += channels_[move] * ratingGradients_[move];
      biasGradients[point.block] += ratingGradients_[move];
      for (const int feature : point.moveFeatures) {
        gradient_[firstMoveWeight() + feature] += kMoveWeightScale * ratingGradients_[move];
      }
    }
    ChannelTriple queryGradient{};
    for (const int block : usedBlocks_) {
      const Channels& context = contexts_[block];
      const Channels& blockQueryGradient = blockQueryGradients_[block];
      queryGradient[0] += blockQueryGradient;
      queryGradient[1] += blockQueryGradient * context;
      queryGradient[2] += context * context * biasGradients[block];
      contextGradients_[block].assign(blockQueryGradient * query_[1] +
                                      query_[2] * context * (2 * biasGradients[block]));
    }
    return queryLayer().backward(weights_, rectified(mixed_),
                                 joined(queryGradient, sample_->toMove), gradient_);
  }

  void backwardHead() {
    gradient_[kOutputBiases + sample_->role] += valueGradient_;
    (mixed_ * valueGradient_).addTo(gradient_ + kDirectWeights);
    (hidden_ * valueGradient_).addTo(gradient_ + kOutputWeights);
    gradient_[kVolatilityBias] += volatilityGradient_;
    (rectified(mixed_) * volatilityGradient_).addTo(gradient_ + kVolatilityOfMixed);
    (hidden_ * volatilityGradient_).addTo(gradient_ + kVolatilityOfHidden);
    const auto hiddenGradient = wherePositive(
        hidden_,
        Floats<kHidden>::loadFrom(weights_ + kOutputWeights) * valueGradient_ +
            Floats<kHidden>::loadFrom(weights_ + kVolatilityOfHidden) * volatilityGradient_);
    const auto rectifiedGradient =
        hiddenLayer().backward(weights_, rectified(mixed_), hiddenGradient, gradient_) +
        Floats<kMixed>::loadFrom(weights_ + kVolatilityOfMixed) * volatilityGradient_ +
        backwardPolicy();
    const auto mixedGradient = wherePositive(mixed_, rectifiedGradient) +
                               Floats<kMixed>::loadFrom(weights_ + kDirectWeights) * valueGradient_;
    split(mixLayer().backward(weights_, pooled_, mixedGradient, gradient_), sample_->toMove,
          pooledGradient_);
  }

  void backwardPooling() {
    for (const int region : usedRegions_) {
      regionGradients_[region].assign(
          regions_[region] * pooledGradient_[1] * (2 * kSquaresScale) +
          whereEqual(regions_[region], largestRegion_, pooledGradient_[2] * kMaximumScale));
    }
    for (const int block : usedBlocks_) {
      for (const int back : kBlocksBack) {
        regionGradients_[block + back] += contextGradients_[block] * kContextScale;
      }
    }
    for (const int block : usedBlocks_) {
      auto sum = pooledGradient_[0] * kSumScale;
      for (const int back : kBlocksBack) {
        sum += regionGradients_[block + back];
      }
      blockGradients_[block].assign(sum);
    }
  }

  void backwardPoints() {
    for (int index = 0; index < std::ssize(points_); ++index) {
      const int block = points_[index].block;
      auto sum = Channels::loadFrom(blockGradients_[block].values.data());
      if (index < sample_->moveCount) {
        sum += blockQueries_[block] * ratingGradients_[index];
      }
      const Channels pointGradient = wherePositive(channels_[index], sum);
      HWY_UNROLL(6)
      for (FeatureCache::Entry* const entry : entries_[index]) {
        entry->gradient += pointGradient;
      }
    }
  }

  const float* weights_ = nullptr;
  float* gradient_ = nullptr;
  FeatureCache features_;
  const Sample* sample_ = nullptr;
  std::span<const SamplePoint> points_;

  std::array<std::array<FeatureCache::Entry*, 6>, kMostPoints> entries_{};
  std::array<Channels, kMostPoints> channels_{};
  std::vector<int> usedBlocks_;
  std::vector<int> usedRegions_;
  std::array<Channels, kGridCells> blocks_{};
  std::array<Channels, kGridCells> regions_{};
  Channels largestRegion_{};
  Floats<kPooled> pooled_{};
  Floats<kMixed> mixed_{};
  Floats<kHidden> hidden_{};
  ChannelTriple query_{};
  std::array<Channels, kGridCells> contexts_{};
  std::array<Channels, kGridCells> blockQueries_{};
  std::array<float, kGridCells> blockBiases_{};

  float valueGradient_ = 0;
  float volatilityGradient_ = 0;
  std::array<float, kMostPoints> ratingGradients_{};
  ChannelTriple pooledGradient_{};
  std::array<Channels, kGridCells> blockQueryGradients_{};
  std::array<Channels, kGridCells> contextGradients_{};
  std::array<Channels, kGridCells> regionGradients_{};
  std::array<Channels, kGridCells> blockGradients_{};
};

std::unique_ptr<BatchRunner> makeBatchRunner() {
  return std::make_unique<Backpropagation>();
}

}  // namespace gomoku::tuning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gomoku::tuning {

HWY_EXPORT(makeBatchRunner);

std::unique_ptr<BatchRunner> makeBatchRunner() {
  return HWY_DYNAMIC_DISPATCH(makeBatchRunner)();
}

Parameters parametersOf(const engine::Weights& weights) {
  Parameters parameters(weights.size());
  std::ranges::transform(weights, parameters.begin(), [](std::int16_t weight) {
    return static_cast<float>(weight) / engine::kWeightOne;
  });
  return parameters;
}

}  // namespace gomoku::tuning
#endif
