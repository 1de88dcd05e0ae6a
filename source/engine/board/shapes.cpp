#include "gomoku/engine/board/shapes.hpp"

#include <array>
#include <bit>
#include <map>
#include <mutex>
#include <optional>

#include "gomoku/model/rules/lines.hpp"

namespace gomoku::engine {
namespace {

/// Names a line by what one more stone can turn it into.
class ShapeJudge {
 public:
  ShapeJudge(Rule rule, Stone stone, int reach)
      : reach_(reach),
        overlineWins_(traitsOf(rule).overlineWins(stone)),
        fouls_(traitsOf(rule).hasFouls() && stone == Stone::Black),
        known_(std::size_t{1} << (4 * reach)) {}

  /// One bit for each point but the centre, which holds an own stone.
  Shape shapeOf(unsigned own, unsigned blocked) {
    std::optional<Shape>& known = known_[own << (2 * reach_) | blocked];
    if (!known) {
      known = judge(own, blocked);
    }
    return *known;
  }

 private:
  Shape judge(unsigned own, unsigned blocked) {
    const int run = 1 + std::countr_one(own >> reach_) + std::countl_one(own << (32 - reach_));
    if (run == kFive || (run > kFive && overlineWins_)) {
      return Shape::Five;
    }
    if (run > kFive) {
      return fouls_ ? Shape::Foul : Shape::Dead;
    }
    std::array<int, kShapes> ways{};
    for (int bit = reach_ - 4; bit < reach_ + 4; ++bit) {
      if (((own | blocked) >> bit & 1U) == 0) {
        ++ways[static_cast<std::size_t>(shapeOf(own | 1U << bit, blocked))];
      }
    }
    const auto waysTo = [&](Shape least, Shape most) {
      int sum = 0;
      for (auto shape = static_cast<int>(least); shape <= static_cast<int>(most); ++shape) {
        sum += ways[shape];
      }
      return sum;
    };
    return byGrowth(waysTo, run);
  }

  template <typename Ways>
  Shape byGrowth(const Ways& waysTo, int run) const {
    using enum Shape;
    if (const int ways = waysTo(Five, Five); ways > 0) {
      const Shape twoWays = fouls_ && run < 4 ? Foul : OpenFour;
      return ways == 1 ? Four : twoWays;
    }
    if (const int ways = waysTo(OpenFour, OpenFour); ways > 0) {
      return ways == 1 ? OpenThree : WideOpenThree;
    }
    if (const int ways = waysTo(Four, Four); ways > 0) {
      return ways <= 2 ? Three : WideThree;
    }
    if (const int ways = waysTo(OpenThree, WideOpenThree); ways > 0) {
      const Shape wide = ways == 3 ? WideOpenTwo : FreeTwo;
      return ways <= 2 ? OpenTwo : wide;
    }
    if (const int ways = waysTo(Three, WideThree); ways > 0) {
      return ways <= 3 ? Two : WideTwo;
    }
    if (waysTo(OpenTwo, FreeTwo) > 0) {
      return OpenOne;
    }
    return waysTo(Two, WideTwo) > 0 ? One : Dead;
  }

  int reach_;
  bool overlineWins_;
  bool fouls_;
  std::vector<std::optional<Shape>> known_;
};

/// Bits 0, 2, 4 and so on, packed together.
unsigned evenBits(unsigned bits) {
  bits &= 0x55555555U;
  bits = (bits | bits >> 1U) & 0x33333333U;
  bits = (bits | bits >> 2U) & 0x0F0F0F0FU;
  bits = (bits | bits >> 4U) & 0x00FF00FFU;
  return (bits | bits >> 8U) & 0xFFFFU;
}

}  // namespace

ShapeTable::ShapeTable(Rule rule)
    // Where an overline is no win, the point beyond a five matters too.
    : reach_(traitsOf(rule).blackOverlineWins && traitsOf(rule).whiteOverlineWins ? 4 : 5),
      lowHalf_((std::uint64_t{1} << (2 * reach_)) - 1),
      highHalf_(lowHalf_ << (2 * reach_)),
      shapes_(std::size_t{1} << (4 * reach_)) {
  ShapeJudge black(rule, Stone::Black, reach_);
  ShapeJudge white(rule, Stone::White, reach_);
  for (unsigned line = 0; line < shapes_.size(); ++line) {
    const unsigned blackOrEdge = evenBits(line);
    const unsigned whiteOrEdge = evenBits(line >> 1U);
    shapes_[line] = static_cast<std::uint8_t>(
        static_cast<unsigned>(black.shapeOf(blackOrEdge & ~whiteOrEdge, whiteOrEdge)) |
        static_cast<unsigned>(white.shapeOf(whiteOrEdge & ~blackOrEdge, blackOrEdge)) << 4U);
  }
}

const ShapeTable& ShapeTable::of(Rule rule) {
  static std::mutex mutex;
  static std::map<Rule, ShapeTable> tables;
  const std::scoped_lock lock(mutex);
  if (!tables.contains(rule)) {
    tables.emplace(rule, ShapeTable(rule));
  }
  return tables.at(rule);
}

}  // namespace gomoku::engine
