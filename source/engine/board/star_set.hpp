#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "gomoku/engine/board/star.hpp"

namespace gomoku::engine {

struct StarPoint {
  /// From the stone's cell to this one.
  std::int16_t offset;
  std::uint8_t line;
  std::uint8_t place;
};

/// A set of a star's points. One loop over it costs less than a branch for each point.
class StarSet {
 public:
  void add(int line, LineMask points) { bits_ |= std::uint64_t{points} << firstBitOf(line); }

  bool empty() const { return bits_ == 0; }

  /// Requires a set that is not empty.
  StarPoint takeFirst() {
    const StarPoint point = kPointOfBit[std::countr_zero(bits_)];
    bits_ &= bits_ - 1;
    return point;
  }

 private:
  /// Two lines take the even and the odd bits of each half.
  static int firstBitOf(int line) { return line % 2 + line / 2 * 32; }

  static constexpr auto kPointOfBit = [] {
    std::array<StarPoint, 64> points{};
    for (int bit = 0; bit < 64; ++bit) {
      const int line = bit % 2 + bit / 32 * 2;
      const int place = bit % 32 / 2;
      points[bit] = {.offset = static_cast<std::int16_t>((place - kMargin) * kLineSteps[line]),
                     .line = static_cast<std::uint8_t>(line),
                     .place = static_cast<std::uint8_t>(place)};
    }
    return points;
  }();

  std::uint64_t bits_ = 0;
};

}  // namespace gomoku::engine
