#include "gomoku/engine/board/patterns.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

constexpr unsigned kShapeCodes = 1U << 16U;

Pattern shapesInCode(unsigned code) {
  const auto shape = [code](unsigned shift) { return static_cast<Shape>(code >> shift & 15U); };
  return {shape(12), shape(8), shape(4), shape(0)};
}

int countBetween(const Pattern& pattern, Shape least, Shape most) {
  return static_cast<int>(
      std::ranges::count_if(pattern, [=](Shape shape) { return shape >= least && shape <= most; }));
}

bool looksForbidden(const Pattern& pattern) {
  using enum Shape;
  return countBetween(pattern, Five, Five) == 0 &&
         (pattern[0] == Foul || countBetween(pattern, Four, OpenFour) > 1 ||
          countBetween(pattern, OpenThree, WideOpenThree) > 1);
}

Threat threatOf(const Pattern& pattern) {
  if (countBetween(pattern, Shape::Five, Shape::Five) > 0) {
    return Threat::Five;
  }
  const Shape first = pattern[0];
  const Shape second = pattern[1];
  if (first >= Shape::OpenFour || second == Shape::Four) {
    return Threat::OpenFour;
  }
  if (first == Shape::Four) {
    return second >= Shape::OpenThree ? Threat::FourThree : Threat::Four;
  }
  if (second >= Shape::OpenThree) {
    return Threat::DoubleThree;
  }
  return first >= Shape::OpenThree ? Threat::OpenThree : Threat::None;
}

struct PatternTables {
  explicit PatternTables(bool foulsApply) {
    for (int number = 0; number < kPatterns; ++number) {
      Pattern order = allPatterns()[number];
      const bool maybeFoul = foulsApply && looksForbidden(order);
      const Threat threat = maybeFoul ? Threat::MaybeFoul : threatOf(order);
      do {
        unsigned code = 0;
        for (const Shape shape : order) {
          code = code << 4U | static_cast<unsigned>(shape);
        }
        threats[code] = threat;
        numbers[code] = static_cast<std::uint16_t>(maybeFoul ? kMaybeFoulPattern : number);
      } while (std::ranges::prev_permutation(order).found);
    }
  }

  std::vector<Threat> threats = std::vector<Threat>(kShapeCodes);
  std::vector<std::uint16_t> numbers = std::vector<std::uint16_t>(kShapeCodes);
};

const PatternTables& patternTables(bool foulsApply) {
  static const PatternTables plain(false);
  static const PatternTables withFouls(true);
  return foulsApply ? withFouls : plain;
}

}  // namespace

const std::vector<Pattern>& allPatterns() {
  static const std::vector<Pattern> all = [] {
    std::vector<Pattern> sorted;
    for (unsigned code = 0; code < kShapeCodes; ++code) {
      if (const Pattern shapes = shapesInCode(code);
          std::ranges::is_sorted(shapes, std::greater())) {
        sorted.push_back(shapes);
      }
    }
    return sorted;
  }();
  return all;
}

const std::vector<Threat>& threatTable(bool foulsApply) {
  return patternTables(foulsApply).threats;
}

const std::vector<std::uint16_t>& patternNumberTable(bool foulsApply) {
  return patternTables(foulsApply).numbers;
}

int pairNumber(Shape stronger, Shape weaker) {
  const auto high = static_cast<int>(stronger);
  return high * (high + 1) / 2 + static_cast<int>(weaker);
}

std::vector<int> factorsOf(const Pattern& pattern) {
  std::vector<int> factors{kShapes + kShapePairs + pairNumber(pattern[0], pattern[1]),
                           kShapes + 2 * kShapePairs + static_cast<int>(threatOf(pattern))};
  for (std::size_t first = 0; first < pattern.size(); ++first) {
    factors.push_back(static_cast<int>(pattern[first]));
    for (std::size_t second = first + 1; second < pattern.size(); ++second) {
      factors.push_back(kShapes + pairNumber(pattern[first], pattern[second]));
    }
  }
  return factors;
}

}  // namespace gomoku::engine
