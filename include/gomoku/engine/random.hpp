#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gomoku::engine {

/// SplitMix64's output function: like numbers give unlike results.
constexpr std::uint64_t splitMix(std::uint64_t number) {
  number = (number + 1) * 0x9E3779B97F4A7C15U;
  number = (number ^ number >> 30U) * 0xBF58476D1CE4E5B9U;
  number = (number ^ number >> 27U) * 0x94D049BB133111EBU;
  return number ^ number >> 31U;
}

/// The standard distributions differ between libraries; a seed must repeat a game everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(splitMix(seed)) {}

  std::uint64_t next() { return splitMix(state_++); }
  int below(int bound) { return static_cast<int>(next() % static_cast<unsigned>(bound)); }

  /// From 0 up to, but not including, 1.
  double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t count = items.size(); count > 1; --count) {
      std::swap(items[count - 1], items[next() % count]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gomoku::engine
