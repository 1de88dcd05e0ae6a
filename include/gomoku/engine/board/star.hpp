#pragma once

#include <array>
#include <cstdint>

#include "gomoku/engine/board/cell.hpp"

/// A stone's star is the points in line with it, up to kMargin away. A move changes no others.
namespace gomoku::engine {

/// A stretch of a line, with two bits for each point: empty, black, white or off the board. It
/// begins kMargin points before the point that it describes.
using LineBits = std::uint32_t;

/// Some of the points of a LineBits, each as the lower of its two bits.
using LineMask = std::uint32_t;

/// The points from distance `first` to distance `last`.
constexpr LineMask lineMaskBetween(int first, int last) {
  LineMask mask = 0;
  for (int distance = first; distance <= last; ++distance) {
    mask |= 1U << (2 * (kMargin + distance));
  }
  return mask;
}

/// The four lines through a stone, far enough to describe every point of its star.
struct StarLines {
  /// `place` counts from the first point of the star on that line, so the stone's own is kMargin.
  LineBits at(int line, int place) const {
    return static_cast<LineBits>(bits[line] >> (2 * place));
  }

  std::array<std::uint64_t, kLines> bits{};
};

}  // namespace gomoku::engine
