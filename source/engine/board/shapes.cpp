#include "gomoku/engine/board/shapes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <mutex>

#include "gomoku/model/rules/lines.hpp"

namespace gomoku::engine {
namespace {

/// A line's number in base three. Each mask has one bit for each point but the centre.
unsigned numberOf(unsigned own, unsigned blocked) {
  static constexpr auto kInBaseThree = [] {
    std::array<unsigned, 1024> numbers{};
    for (unsigned bits = 1; bits < numbers.size(); ++bits) {
      numbers[bits] = 3 * numbers[bits / 2] + bits % 2;
    }
    return numbers;
  }();
  return kInBaseThree[own] + 2 * kInBaseThree[blocked];
}

/// Names a line by what one more stone can turn it into.
class ShapeJudge {
 public:
  ShapeJudge(Rule rule, Stone stone, int reach)
      : reach_(reach),
        overlineWins_(traitsOf(rule).overlineWins(stone)),
        fouls_(traitsOf(rule).hasFouls() && stone == Stone::Black),
        shapes_(numberOf(0, (1U << (2 * reach)) - 1) + 1) {
    // One more stone gives a higher number, so those lines are judged first.
    const unsigned all = (1U << (2 * reach)) - 1;
    for (unsigned own = all + 1; own-- > 0;) {
      for (unsigned blocked = all & ~own;; blocked = (blocked - 1) & ~own) {
        shapes_[numberOf(own, blocked)] = judge(own, blocked);
        if (blocked == 0) {
          break;
        }
      }
    }
  }

  Shape shapeOf(unsigned number) const { return shapes_[number]; }

 private:
  Shape judge(unsigned own, unsigned blocked) const {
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
        ++ways[static_cast<std::size_t>(shapeOf(numberOf(own | 1U << bit, blocked)))];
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
  std::vector<Shape> shapes_;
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
      shapes_(std::size_t{1} << (4 * reach_)),
      nearShapes_(std::size_t{1} << (4 * kNearReach)) {
  const ShapeJudge black(rule, Stone::Black, reach_);
  const ShapeJudge white(rule, Stone::White, reach_);
  const auto numbersOf = [](unsigned line) {
    const unsigned blackOrEdge = evenBits(line);
    const unsigned whiteOrEdge = evenBits(line >> 1U);
    return std::array{numberOf(blackOrEdge & ~whiteOrEdge, whiteOrEdge),
                      numberOf(whiteOrEdge & ~blackOrEdge, blackOrEdge)};
  };
  // A line's number is the sum of its halves'.
  std::vector<std::array<unsigned, 2>> lowHalves(std::size_t{1} << (2 * reach_));
  std::ranges::generate(lowHalves, [&, line = 0U]() mutable { return numbersOf(line++); });
  auto entry = shapes_.begin();
  for (unsigned half = 0; half < lowHalves.size(); ++half) {
    const auto high = numbersOf(half << (2 * reach_));
    for (const auto& low : lowHalves) {
      *entry++ =
          static_cast<std::uint8_t>(static_cast<unsigned>(black.shapeOf(high[0] + low[0])) |
                                    static_cast<unsigned>(white.shapeOf(high[1] + low[1])) << 4U);
    }
  }
  for (unsigned index = 0; index < nearShapes_.size(); ++index) {
    const LineBits line = (index & 0xFFU) << 2U | (index & 0xFF00U) << 4U;
    nearShapes_[index] = static_cast<std::uint8_t>(shapesOf(line));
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
