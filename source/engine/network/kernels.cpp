#include "engine/network/kernels.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/network/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gomoku::engine::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using layout::kChannels;

template <int Count>
using Units = std::array<std::int16_t, static_cast<std::size_t>(Count)>;

using Shorts = hn::CappedTag<std::int16_t, layout::kWidth>;
constexpr int kShorts = static_cast<int>(hn::MaxLanes(Shorts()));

#if HWY_TARGET == HWY_SCALAR

// With one lane there are no pairs to multiply and add.
template <int Inputs, int Outputs>
HWY_INLINE Units<Outputs> layer(const Matrix<Inputs, Outputs>& matrix, const Units<Inputs>& inputs,
                                const Units<Outputs>& bias) {
  std::array<int, Outputs> sums{};
  for (int input = 0; input < Inputs; input += 2) {
    for (int output = 0; output < Outputs; ++output) {
      const std::int16_t* const pair = &matrix.weights[input * Outputs + 2 * output];
      sums[output] += inputs[input] * pair[0] + inputs[input + 1] * pair[1];
    }
  }
  Units<Outputs> outputs;
  for (int output = 0; output < Outputs; ++output) {
    outputs[output] = static_cast<std::int16_t>(
        std::clamp(sums[output] >> kWeightBits, -32768, 32767) + bias[output]);
  }
  return outputs;
}

template <std::size_t Count>
HWY_INLINE int dot(const std::array<std::int16_t, Count>& one,
                   const std::array<std::int16_t, Count>& other) {
  int sum = 0;
  for (std::size_t index = 0; index < Count; ++index) {
    sum += one[index] * other[index];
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
  // Four sums at a time stay in registers, and share each broadcast.
  constexpr int kGroup = std::min(4, Outputs / kInts);
  const hn::Rebind<std::int16_t, Ints> narrow;
  Units<Outputs> outputs;
  for (int first = 0; first < Outputs; first += kGroup * kInts) {
    // std::array's constructor is not compiled for this instruction set.
    hn::Vec<Ints> sums[kGroup];  // NOLINT(*-avoid-c-arrays)
    for (auto& sum : sums) {
      sum = hn::Zero(Ints());
    }
    for (int input = 0; input < Inputs; input += 2) {
      std::int32_t pair = 0;
      std::memcpy(&pair, &inputs[input], sizeof pair);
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
      hn::StoreU(hn::DemoteTo(narrow, hn::ShiftRight<kWeightBits>(sums[part])) +
                     hn::LoadU(narrow, &bias[output]),
                 narrow, &outputs[output]);
    }
  }
  return outputs;
}

template <std::size_t Count>
HWY_INLINE int dot(const std::array<std::int16_t, Count>& one,
                   const std::array<std::int16_t, Count>& other) {
  auto sum = hn::Zero(Ints());
  HWY_UNROLL(4)
  for (std::size_t index = 0; index < Count; index += kShorts) {
    sum += pairProducts(hn::LoadU(Shorts(), &one[index]), hn::LoadU(Shorts(), &other[index]));
  }
  return hn::GetLane(hn::SumOfLanes(Ints(), sum));
}

#endif

HWY_INLINE hn::Vec<Shorts> positive(hn::Vec<Shorts> values) {
  return hn::Max(values, hn::Zero(Shorts()));
}

template <std::size_t Count>
HWY_INLINE std::array<std::int16_t, Count> positive(const std::array<std::int16_t, Count>& values) {
  std::array<std::int16_t, Count> result;
  HWY_UNROLL(4)
  for (std::size_t index = 0; index < Count; index += kShorts) {
    hn::StoreU(positive(hn::LoadU(Shorts(), &values[index])), Shorts(), &result[index]);
  }
  return result;
}

void applyChanges(const NetworkTables& tables, std::span<const SearchBoard::Change> changes,
                  PointVersions& versions, Channels& sum) {
  if (changes.empty()) {
    return;
  }
  Channels* const channels = versions.channels.data();
  PointVersions::Origin* const origins = versions.origins.data();
  const Channels* const lines = tables.lines;
  const Channels* const black = tables.patterns[0].data();
  const Channels* const white = tables.patterns[1].data();
  std::uint16_t last = versions.last;
  Channels total = sum;

  const std::uint16_t covered = std::exchange(versions.latest[changes[0].cell], 0);
  origins[++last] = {changes[0].cell, covered};
  for (int index = 0; index < kChannels; index += kShorts) {
    hn::Store(hn::Load(Shorts(), &total.values[index]) -
                  positive(hn::Load(Shorts(), &channels[covered].values[index])),
              Shorts(), &total.values[index]);
  }
  for (const SearchBoard::Change& change : changes.subspan(1)) {
    const std::uint16_t previous = std::exchange(versions.latest[change.cell], ++last);
    origins[last] = {change.cell, previous};
    const std::array<const Channels*, 6> rows{
        &lines[lineFeature(change.lineAfter)],   &lines[lineFeature(change.lineBefore())],
        &black[patternFeature(change.after[0])], &black[patternFeature(change.before.patterns[0])],
        &white[patternFeature(change.after[1])], &white[patternFeature(change.before.patterns[1])]};
    HWY_UNROLL(4)
    for (int index = 0; index < kChannels; index += kShorts) {
      const auto before = hn::Load(Shorts(), &channels[previous].values[index]);
      auto after = before;
      HWY_UNROLL(3)
      for (std::size_t row = 0; row < rows.size(); row += 2) {
        after += hn::Load(Shorts(), &rows[row]->values[index]) -
                 hn::Load(Shorts(), &rows[row + 1]->values[index]);
      }
      hn::Store(after, Shorts(), &channels[last].values[index]);
      hn::Store(hn::Load(Shorts(), &total.values[index]) + positive(after) - positive(before),
                Shorts(), &total.values[index]);
    }
  }
  versions.last = last;
  sum = total;
}

int value(const Head& head, const Channels& sum) {
  const auto mixed = layer(head.mix, sum.values, head.mixBias);
  const auto hidden = layer(head.hidden, positive(mixed), head.hiddenBias);
  return dot(mixed, head.direct) + dot(positive(hidden), head.output) +
         head.outputBias * kWeightOne;
}

void addRatings(const Head& head, const Channels& sum, Pressure pressure,
                const PointVersions& versions, std::span<RatedMove> moves) {
  const auto query = layer(head.query, positive(layer(head.mix, sum.values, head.mixBias)),
                           head.queryBiases[static_cast<std::size_t>(pressure)].values);
  for (RatedMove& move : moves) {
    const Channels& point = versions.channels[versions.latest[move.cell]];
    move.rating += dot(positive(point.values), query) >> kWeightBits;
  }
}

}  // namespace gomoku::engine::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gomoku::engine {
namespace kernels {

HWY_EXPORT(applyChanges);
HWY_EXPORT(value);
HWY_EXPORT(addRatings);

void applyChanges(const NetworkTables& tables, std::span<const SearchBoard::Change> changes,
                  PointVersions& versions, Channels& sum) {
  HWY_DYNAMIC_DISPATCH(applyChanges)(tables, changes, versions, sum);
}

int value(const Head& head, const Channels& sum) {
  return HWY_DYNAMIC_DISPATCH(value)(head, sum);
}

void addRatings(const Head& head, const Channels& sum, Pressure pressure,
                const PointVersions& versions, std::span<RatedMove> moves) {
  HWY_DYNAMIC_DISPATCH(addRatings)(head, sum, pressure, versions, moves);
}

namespace {

/// Each is one bit, and the lower is the better.
const std::vector<std::int64_t>& targets() {
  static const std::vector<std::int64_t> all = [] {
    std::vector<std::int64_t> bits;
    for (std::int64_t left = HWY_SUPPORTED_TARGETS & HWY_TARGETS; left != 0; left &= left - 1) {
      bits.push_back(left & -left);
    }
    return bits;
  }();
  return all;
}

}  // namespace
}  // namespace kernels

std::vector<std::string> instructionSets() {
  std::vector<std::string> names;
  std::ranges::transform(kernels::targets(), std::back_inserter(names), hwy::TargetName);
  return names;
}

void useInstructionSet([[maybe_unused]] const std::string& name) {
#ifndef HWY_COMPILE_ONLY_STATIC
  for (const std::int64_t target : kernels::targets()) {
    if (name == hwy::TargetName(target)) {
      hwy::GetChosenTarget().Update(target);
    }
  }
#endif
}

}  // namespace gomoku::engine
#endif
