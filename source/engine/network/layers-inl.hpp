// Dense layers in fixed point. Highway includes this file once for each instruction set.
#if defined(GOMOKU_LAYERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GOMOKU_LAYERS_INL
#undef GOMOKU_LAYERS_INL
#else
#define GOMOKU_LAYERS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>
#include <numeric>

#include "gomoku/engine/network/network.hpp"

HWY_BEFORE_NAMESPACE();
namespace gomoku::engine::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Shorts = hn::CappedTag<std::int16_t, 32>;
constexpr int kShorts = static_cast<int>(hn::MaxLanes(Shorts()));

template <int Count>
HWY_INLINE hn::Vec<Shorts> load(const Units<Count>& units, int index) {
  return hn::Load(Shorts(), &units.values[index]);
}

template <int Count>
HWY_INLINE void store(hn::Vec<Shorts> values, Units<Count>& units, int index) {
  hn::Store(values, Shorts(), &units.values[index]);
}

HWY_INLINE hn::Vec<Shorts> rectified(hn::Vec<Shorts> values) {
  return hn::Max(values, hn::Zero(Shorts()));
}

template <int Count>
HWY_INLINE Units<Count> rectified(const Units<Count>& units) {
  Units<Count> result;
  HWY_UNROLL(4)
  for (int index = 0; index < Count; index += kShorts) {
    store(rectified(load(units, index)), result, index);
  }
  return result;
}

#if HWY_TARGET == HWY_SCALAR

// With one lane there are no pairs to multiply and add.
template <int Inputs, int Outputs>
HWY_INLINE Units<Outputs> layer(const Matrix<Inputs, Outputs>& matrix, const Units<Inputs>& inputs,
                                const Units<Outputs>& bias) {
  std::array<int, Outputs> sums{};
  for (int input = 0; input < Inputs; input += 2) {
    for (int output = 0; output < Outputs; ++output) {
      const std::int16_t* const pair = &matrix.weights[input * Outputs + 2 * output];
      sums[output] += inputs.values[input] * pair[0] + inputs.values[input + 1] * pair[1];
    }
  }
  Units<Outputs> outputs;
  for (int output = 0; output < Outputs; ++output) {
    outputs.values[output] = static_cast<std::int16_t>(
        std::clamp(sums[output] >> kWeightBits, -32768, 32767) + bias.values[output]);
  }
  return outputs;
}

template <int Count>
HWY_INLINE int dot(const Units<Count>& one, const Units<Count>& other) {
  int sum = 0;
  for (int index = 0; index < Count; ++index) {
    sum += one.values[index] * other.values[index];
  }
  return sum;
}

#else

using Ints = hn::RepartitionToWide<Shorts>;
constexpr int kInts = kShorts / 2;

HWY_INLINE hn::Vec<Ints> pairProducts(hn::Vec<Shorts> one, hn::Vec<Shorts> other) {
  auto odd = hn::Zero(Ints());
  const auto even = hn::ReorderWidenMulAccumulate(Ints(), one, other, hn::Zero(Ints()), odd);
  return hn::RearrangeToOddPlusEven(even, odd);
}

template <int Inputs, int Outputs>
HWY_INLINE Units<Outputs> layer(const Matrix<Inputs, Outputs>& matrix, const Units<Inputs>& inputs,
                                const Units<Outputs>& bias) {
  // Up to four sums at a time stay in registers, and share each broadcast.
  constexpr int kGroup = std::gcd(4, Outputs / kInts);
  const hn::Rebind<std::int16_t, Ints> halfShorts;
  Units<Outputs> outputs;
  for (int first = 0; first < Outputs; first += kGroup * kInts) {
    // std::array's constructor is not compiled for this instruction set.
    hn::Vec<Ints> sums[kGroup];  // NOLINT(*-avoid-c-arrays)
    for (auto& sum : sums) {
      sum = hn::Zero(Ints());
    }
    HWY_UNROLL(4)
    for (int input = 0; input < Inputs; input += 2) {
      std::int32_t pair = 0;
      std::memcpy(&pair, &inputs.values[input], sizeof pair);
      const auto pairs = hn::BitCast(Shorts(), hn::Set(Ints(), pair));
      HWY_UNROLL(4)
      for (int part = 0; part < kGroup; ++part) {
        const std::int16_t* const weights =
            &matrix.weights[input * Outputs + 2 * (first + part * kInts)];
        sums[part] += pairProducts(pairs, hn::Load(Shorts(), weights));
      }
    }
    HWY_UNROLL(4)
    for (int part = 0; part < kGroup; ++part) {
      const int output = first + part * kInts;
      hn::StoreU(hn::DemoteTo(halfShorts, hn::ShiftRight<kWeightBits>(sums[part])) +
                     hn::LoadU(halfShorts, &bias.values[output]),
                 halfShorts, &outputs.values[output]);
    }
  }
  return outputs;
}

template <int Count>
HWY_INLINE int dot(const Units<Count>& one, const Units<Count>& other) {
  auto sum = hn::Zero(Ints());
  HWY_UNROLL(4)
  for (int index = 0; index < Count; index += kShorts) {
    sum += pairProducts(load(one, index), load(other, index));
  }
  return hn::GetLane(hn::SumOfLanes(Ints(), sum));
}

#endif

}  // namespace gomoku::engine::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
