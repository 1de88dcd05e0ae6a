#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/engine/board/star.hpp"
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

/// Finds both colours' shapes at the centre of a line. Black's is in the low four bits of the
/// result, and White's in the high. It is small, so that a hot loop can keep a copy in registers.
class ShapeLookup {
 public:
  /// `entries` has one for each way to fill `reach` points on either side of the centre.
  ShapeLookup(const std::uint8_t* entries, int reach)
      : entries_(entries),
        unusedBits_(2 * (kMargin - reach)),
        pointsBefore_((1U << (2 * reach)) - 1),
        pointsAfter_(pointsBefore_ << (2 * reach)) {}

  unsigned operator()(LineBits line) const {
    line >>= unusedBits_;
    return entries_[(line & pointsBefore_) | (line >> 2U & pointsAfter_)];
  }

 private:
  const std::uint8_t* entries_;
  int unusedBits_;
  std::uint32_t pointsBefore_;
  std::uint32_t pointsAfter_;
};

/// The shape of every stretch of line, for both colours.
class ShapeTable {
 public:
  /// Built at the first call.
  static const ShapeTable& of(Rule rule);

  ShapeLookup lookup() const { return {shapes_.data(), reach_}; }
  unsigned shapesOf(LineBits line) const { return lookup()(line); }

  /// Looks only four points to each side, and so overlooks some overlines. Its table stays in the
  /// processor's cache under every rule.
  ShapeLookup nearLookup() const { return {nearShapes_.data(), kNearReach}; }

 private:
  static constexpr int kNearReach = 4;

  explicit ShapeTable(Rule rule);

  /// How many points on each side decide a shape.
  int reach_;
  std::vector<std::uint8_t> shapes_;
  std::vector<std::uint8_t> nearShapes_;
};

}  // namespace gomoku::engine
