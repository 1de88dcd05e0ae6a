#include <algorithm>
#include <cmath>

#include "tools/tuning/losses.hpp"

namespace gomoku::tuning {
namespace {

using namespace engine::layout;

template <int Count>
struct alignas(64) Values : std::array<float, Count> {};

using PointValues = Values<kChannels>;

template <int Count>
void addScaled(float* __restrict to, const float* __restrict from, float scale) {
  for (int index = 0; index < Count; ++index) {
    to[index] += scale * from[index];
  }
}

template <int Count>
float dotProduct(const float* one, const float* other) {
  float sum = 0;
  for (int index = 0; index < Count; ++index) {
    sum += one[index] * other[index];
  }
  return sum;
}

template <int Count>
Values<Count> rectified(Values<Count> values) {
  for (float& value : values) {
    value = std::max(value, 0.F);
  }
  return values;
}

/// Between Black's channels first and the mover's first.
PointValues seenBy(engine::Side side, PointValues values) {
  std::rotate(values.begin(), values.begin() + std::ptrdiff_t{side} * kWidth, values.end());
  return values;
}

/// Takes the samples of one batch through the network and back. "Blame" is the gradient.
class Backpropagation {
 public:
  Backpropagation(const Parameters& weights, Parameters& gradient)
      : weights_(weights), gradient_(gradient) {}

  void add(const PositionSample& sample, NetworkLoss& loss) {
    const PointValues sum = seenBy(sample.toMove, sumOfPoints(sample));
    const int mixBias = kMixBiases + sample.role * kMixed;
    const auto mixed = forward<kChannels, kMixed>(sum, kMixWeights, mixBias);
    const auto inputs = rectified(mixed);
    Values<kMixed> mixedBlame{};
    Values<kMixed> inputsBlame{};
    loss.value += judgeValue(sample, mixed, inputs, mixedBlame, inputsBlame);

    const int queryBias = kQueryBiases + static_cast<int>(sample.pressure) * kChannels;
    const PointValues query =
        seenBy(sample.toMove, forward<kMixed, kChannels>(inputs, kQueryWeights, queryBias));
    PointValues queryBlame{};
    loss.moves += judgeMoves(sample, query, queryBlame);
    backward<kMixed, kChannels>(inputs, kQueryWeights, queryBias, seenBy(sample.toMove, queryBlame),
                                inputsBlame);

    for (int index = 0; index < kMixed; ++index) {
      mixedBlame[index] += mixed[index] > 0 ? inputsBlame[index] : 0;
    }
    PointValues sumBlame{};
    backward<kChannels, kMixed>(sum, kMixWeights, mixBias, mixedBlame, sumBlame);
    blamePoints(sample, seenBy(sample.toMove, sumBlame), query);
  }

  /// Hands each feature's blame on to its rows.
  void finish() {
    for (const Feature& feature : met_) {
      for (const engine::RowPair& rows : allFeatures()[feature.number]) {
        for (std::size_t side = 0; side < 2; ++side) {
          addScaled<kWidth>(&gradient_[std::ptrdiff_t{rows[side]} * kWidth],
                            &feature.blame[side * kWidth], 1);
        }
      }
    }
  }

 private:
  struct Feature {
    PointValues value;
    PointValues blame;
    int number;
  };

  template <int Inputs, int Outputs>
  Values<Outputs> forward(const Values<Inputs>& inputs, int matrix, int bias) const {
    Values<Outputs> outputs{};
    addScaled<Outputs>(outputs.data(), &weights_[bias], 1);
    for (int input = 0; input < Inputs; ++input) {
      addScaled<Outputs>(outputs.data(), &weights_[matrix + input * Outputs], inputs[input]);
    }
    return outputs;
  }

  template <int Inputs, int Outputs>
  void backward(const Values<Inputs>& inputs, int matrix, int bias, const Values<Outputs>& blame,
                Values<Inputs>& inputsBlame) {
    addScaled<Outputs>(&gradient_[bias], blame.data(), 1);
    for (int input = 0; input < Inputs; ++input) {
      addScaled<Outputs>(&gradient_[matrix + input * Outputs], blame.data(), inputs[input]);
      inputsBlame[input] += dotProduct<Outputs>(&weights_[matrix + input * Outputs], blame.data());
    }
  }

  /// Few features occur in a batch, so each is added up when it is first met.
  void meet(int number) {
    places_[number] = static_cast<int>(met_.size());
    Feature& feature = met_.emplace_back(Feature{.number = number});
    for (const engine::RowPair& rows : allFeatures()[number]) {
      for (std::size_t side = 0; side < 2; ++side) {
        addScaled<kWidth>(&feature.value[side * kWidth],
                          &weights_[std::ptrdiff_t{rows[side]} * kWidth], 1);
      }
    }
  }

  PointValues sumOfPoints(const PositionSample& sample) {
    PointValues sum{};
    for (std::size_t point = 0; point < sample.points.size(); ++point) {
      for (const int number : sample.points[point]) {
        if (places_[number] < 0) {
          meet(number);
        }
      }
      PointValues channels{};
      for (const int number : sample.points[point]) {
        addScaled<kChannels>(channels.data(), met_[places_[number]].value.data(), 1);
      }
      points_[point] = rectified(channels);
      addScaled<kChannels>(sum.data(), points_[point].data(), 1);
    }
    return sum;
  }

  double judgeValue(const PositionSample& sample, const Values<kMixed>& mixed,
                    const Values<kMixed>& inputs, Values<kMixed>& mixedBlame,
                    Values<kMixed>& inputsBlame) {
    const auto hidden = rectified(forward<kMixed, kHidden>(inputs, kHiddenWeights, kHiddenBias));
    const float logit = weights_[kOutputBiases + sample.role] +
                        dotProduct<kMixed>(mixed.data(), &weights_[kDirectWeights]) +
                        dotProduct<kHidden>(hidden.data(), &weights_[kOutputWeights]);
    const float predicted = 1 / (1 + std::exp(-std::clamp(logit, -15.F, 15.F)));
    const float error = predicted - sample.target;
    gradient_[kOutputBiases + sample.role] += error;
    addScaled<kMixed>(&gradient_[kDirectWeights], mixed.data(), error);
    addScaled<kHidden>(&gradient_[kOutputWeights], hidden.data(), error);
    addScaled<kMixed>(mixedBlame.data(), &weights_[kDirectWeights], error);
    Values<kHidden> blame{};
    for (int unit = 0; unit < kHidden; ++unit) {
      blame[unit] = hidden[unit] > 0 ? error * weights_[kOutputWeights + unit] : 0;
    }
    backward<kMixed, kHidden>(inputs, kHiddenWeights, kHiddenBias, blame, inputsBlame);
    return -(sample.target * std::log(predicted) + (1 - sample.target) * std::log(1 - predicted));
  }

  double judgeMoves(const PositionSample& sample, const PointValues& query, PointValues& blame) {
    moveErrors_.resize(sample.ratings.size());
    if (moveErrors_.empty()) {
      return 0;
    }
    for (std::size_t move = 0; move < moveErrors_.size(); ++move) {
      moveErrors_[move] = static_cast<float>(sample.ratings[move]) / engine::kWeightOne +
                          dotProduct<kChannels>(points_[move].data(), query.data());
    }
    const double loss = softmaxErrors(moveErrors_);
    for (std::size_t move = 0; move < moveErrors_.size(); ++move) {
      moveErrors_[move] *= kShareOfMoves;
      addScaled<kChannels>(blame.data(), points_[move].data(), moveErrors_[move]);
    }
    return loss;
  }

  void blamePoints(const PositionSample& sample, const PointValues& sumBlame,
                   const PointValues& query) {
    for (std::size_t point = 0; point < sample.points.size(); ++point) {
      const float error = point < moveErrors_.size() ? moveErrors_[point] : 0;
      PointValues blame;
      for (int index = 0; index < kChannels; ++index) {
        const float whole = sumBlame[index] + error * query[index];
        blame[index] = points_[point][index] > 0 ? whole : 0;
      }
      for (const int number : sample.points[point]) {
        addScaled<kChannels>(met_[places_[number]].blame.data(), blame.data(), 1);
      }
    }
  }

  const Parameters& weights_;
  Parameters& gradient_;
  std::vector<int> places_ = std::vector<int>(allFeatures().size(), -1);
  std::vector<Feature> met_;
  std::vector<PointValues> points_ = std::vector<PointValues>(engine::kCells);
  std::vector<float> moveErrors_;
};

}  // namespace

NetworkLoss networkLoss(const Parameters& weights, std::span<const PositionSample> batch,
                        Parameters& gradient) {
  Backpropagation pass(weights, gradient);
  NetworkLoss loss;
  for (const PositionSample& sample : batch) {
    pass.add(sample, loss);
  }
  pass.finish();
  return loss;
}

}  // namespace gomoku::tuning
