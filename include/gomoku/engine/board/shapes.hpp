#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/model/rules/variant.hpp"

namespace gomoku::engine {

/// What a stone on an empty point would make of one line through it. An open shape can become an
/// open four; a wide one can grow in more ways than the plain one.
enum class Shape : std::uint8_t {
  Dead,
  One,
  OpenOne,
  Two,
  WideTwo,
  OpenTwo,
  WideOpenTwo,
  FreeTwo,
  Three,
  WideThree,
  OpenThree,
  WideOpenThree,
  Four,
  /// Two ways to make five.
  OpenFour,
  Five,
  /// Black's overline, or two fours on one line, in Renju.
  Foul,
};

inline constexpr int kShapes = 16;

/// The shape of every stretch of line, for both colours.
class ShapeTable {
 public:
  /// Built at the first call.
  static const ShapeTable& of(Rule rule);

  /// How many points on each side decide a shape.
  int reach() const { return reach_; }

  /// `line` has two bits a point (empty, black, white, off the board) and starts `reach` points
  /// before the centre.
  static constexpr std::uint32_t indexOf(std::uint64_t line, int reach) {
    const std::uint32_t half = (1U << (2 * reach)) - 1;
    const auto bits = static_cast<std::uint32_t>(line);
    return (bits & half) | (bits >> 2U & half << (2 * reach));
  }

  /// Black's shape is in the low four bits of an entry, White's in the high.
  const std::uint8_t* shapes() const { return shapes_.data(); }

 private:
  explicit ShapeTable(Rule rule);

  int reach_;
  std::vector<std::uint8_t> shapes_;
};

}  // namespace gomoku::engine
