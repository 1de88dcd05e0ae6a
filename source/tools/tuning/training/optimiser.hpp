#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tools/tuning/training/backpropagation.hpp"

namespace gomoku::tuning {

/// Adam with weight decay.
class Optimiser {
 public:
  explicit Optimiser(const engine::Weights& start);

  /// The weights as the engine will have them, so that the loss includes what rounding costs.
  const Parameters& rounded() const { return rounded_; }
  engine::Weights weights() const;

  /// `gradient` is the sum over a batch.
  void step(const Parameters& gradient, float rate);

  /// All of the state, in this machine's byte order.
  std::string save() const;

  /// False, with nothing changed, if `bytes` has not the size of what save() returns.
  bool restore(std::string_view bytes);

 private:
  void round();

  std::int32_t steps_ = 0;
  Parameters exact_;
  Parameters firstMoments_;
  Parameters secondMoments_;
  Parameters rounded_;
};

}  // namespace gomoku::tuning
