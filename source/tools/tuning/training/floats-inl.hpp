// Arithmetic on short arrays of floats. Highway includes this file once for each instruction set.
#if defined(GOMOKU_FLOATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GOMOKU_FLOATS_INL
#undef GOMOKU_FLOATS_INL
#else
#define GOMOKU_FLOATS_INL
#endif

#include <hwy/highway.h>

#include <array>

HWY_BEFORE_NAMESPACE();
namespace gomoku::tuning::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<float, 16>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(Lanes()));

/// The count is a multiple of 16. The operators work element by element.
template <int Count>
struct alignas(64) Floats {
  static HWY_INLINE Floats loadFrom(const float* source) {
    Floats result;
    HWY_UNROLL(16)
    for (int index = 0; index < Count; index += kLanes) {
      result.set(index, hn::LoadU(Lanes(), source + index));
    }
    return result;
  }

  static HWY_INLINE Floats filledWith(float value) {
    Floats result;
    HWY_UNROLL(16)
    for (int index = 0; index < Count; index += kLanes) {
      result.set(index, hn::Set(Lanes(), value));
    }
    return result;
  }

  HWY_INLINE void storeTo(float* target) const {
    HWY_UNROLL(16)
    for (int index = 0; index < Count; index += kLanes) {
      hn::StoreU(get(index), Lanes(), target + index);
    }
  }

  HWY_INLINE void addTo(float* target) const {
    HWY_UNROLL(16)
    for (int index = 0; index < Count; index += kLanes) {
      hn::StoreU(get(index) + hn::LoadU(Lanes(), target + index), Lanes(), target + index);
    }
  }

  /// Faster than the assignment that the compiler makes, which is not for this instruction set.
  HWY_INLINE void assign(const Floats& other) { other.storeTo(values.data()); }
  HWY_INLINE void operator+=(const Floats& other) { other.addTo(values.data()); }

  HWY_INLINE hn::Vec<Lanes> get(int index) const { return hn::Load(Lanes(), &values[index]); }
  HWY_INLINE void set(int index, hn::Vec<Lanes> lanes) {
    hn::Store(lanes, Lanes(), &values[index]);
  }

  std::array<float, static_cast<std::size_t>(Count)> values;
};

template <int Count>
HWY_INLINE Floats<Count> operator+(const Floats<Count>& one, const Floats<Count>& other) {
  Floats<Count> result;
  HWY_UNROLL(16)
  for (int index = 0; index < Count; index += kLanes) {
    result.set(index, one.get(index) + other.get(index));
  }
  return result;
}

template <int Count>
HWY_INLINE Floats<Count> operator*(const Floats<Count>& one, const Floats<Count>& other) {
  Floats<Count> result;
  HWY_UNROLL(16)
  for (int index = 0; index < Count; index += kLanes) {
    result.set(index, one.get(index) * other.get(index));
  }
  return result;
}

template <int Count>
HWY_INLINE Floats<Count> operator*(const Floats<Count>& floats, float factor) {
  return floats * Floats<Count>::filledWith(factor);
}

template <int Count>
HWY_INLINE Floats<Count> maximum(const Floats<Count>& one, const Floats<Count>& other) {
  Floats<Count> result;
  HWY_UNROLL(16)
  for (int index = 0; index < Count; index += kLanes) {
    result.set(index, hn::Max(one.get(index), other.get(index)));
  }
  return result;
}

template <int Count>
HWY_INLINE Floats<Count> rectified(const Floats<Count>& floats) {
  return maximum(floats, Floats<Count>::filledWith(0));
}

/// Keeps the elements at whose place `test` is above zero, and makes the others zero.
template <int Count>
HWY_INLINE Floats<Count> wherePositive(const Floats<Count>& test, const Floats<Count>& floats) {
  Floats<Count> result;
  HWY_UNROLL(16)
  for (int index = 0; index < Count; index += kLanes) {
    result.set(index, hn::IfThenElseZero(test.get(index) > hn::Zero(Lanes()), floats.get(index)));
  }
  return result;
}

/// Keeps the elements at whose place `one` equals `other`, and makes the others zero.
template <int Count>
HWY_INLINE Floats<Count> whereEqual(const Floats<Count>& one, const Floats<Count>& other,
                                    const Floats<Count>& floats) {
  Floats<Count> result;
  HWY_UNROLL(16)
  for (int index = 0; index < Count; index += kLanes) {
    result.set(index, hn::IfThenElseZero(one.get(index) == other.get(index), floats.get(index)));
  }
  return result;
}

template <int Count>
HWY_INLINE float dot(const Floats<Count>& one, const Floats<Count>& other) {
  auto sum = hn::Zero(Lanes());
  HWY_UNROLL(16)
  for (int index = 0; index < Count; index += kLanes) {
    sum = hn::MulAdd(one.get(index), other.get(index), sum);
  }
  return hn::GetLane(hn::SumOfLanes(Lanes(), sum));
}

/// A dense layer within the parameters, whose matrix has a row for each input.
template <int Inputs, int Outputs>
struct DenseLayer {
  HWY_INLINE Floats<Outputs> forward(const float* weights, const Floats<Inputs>& inputs) const {
    auto outputs = Floats<Outputs>::loadFrom(weights + bias);
    for (int input = 0; input < Inputs; ++input) {
      outputs += Floats<Outputs>::loadFrom(weights + matrix + std::ptrdiff_t{input} * Outputs) *
                 inputs.values[input];
    }
    return outputs;
  }

  /// Adds to the gradient of the layer's weights, and returns that of its inputs.
  HWY_INLINE Floats<Inputs> backward(const float* weights, const Floats<Inputs>& inputs,
                                     const Floats<Outputs>& outputGradient, float* gradient) const {
    outputGradient.addTo(gradient + bias);
    Floats<Inputs> inputGradient;
    for (int input = 0; input < Inputs; ++input) {
      const int row = matrix + input * Outputs;
      (outputGradient * inputs.values[input]).addTo(gradient + row);
      inputGradient.values[input] = dot(Floats<Outputs>::loadFrom(weights + row), outputGradient);
    }
    return inputGradient;
  }

  int matrix;
  int bias;
};

}  // namespace gomoku::tuning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
