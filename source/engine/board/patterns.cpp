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

std::vector<PointPattern> tabulatePointPatterns(bool foulsApply) {
  const std::vector<Pattern>& all = allPatterns();
  std::vector<PointPattern> table(kShapeCodes);
  for (int number = 0; number < kPatterns; ++number) {
    Pattern order = all[number];
    // A forbidden point is worth as little to Black as a dead one.
    const PointPattern entry = foulsApply && looksForbidden(order)
                                   ? PointPattern(0, Threat::MaybeFoul)
                                   : PointPattern(number, threatOf(order));
    do {
      unsigned code = 0;
      for (const Shape shape : order) {
        code = code << 4U | static_cast<unsigned>(shape);
      }
      table[code] = entry;
    } while (std::ranges::prev_permutation(order).found);
  }
  return table;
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

Threat threatOf(const Pattern& pattern) {
  if (countBetween(pattern, Shape::Five, Shape::Five) > 0) {
    return Threat::Five;
  }
  const Shape first = pattern[0];
  const Shape second = pattern[1];
  if (first >= Shape::OpenFour || second == Shape::Four) {
    return Threat::OpenFour;
  }
  if (first == Shape::Four && second >= Shape::OpenThree) {
    return Threat::FourThree;
  }
  if (first == Shape::Four) {
    return second >= Shape::OpenTwo ? Threat::FourAndMore : Threat::Four;
  }
  if (second >= Shape::OpenThree) {
    return Threat::DoubleThree;
  }
  return first >= Shape::OpenThree ? Threat::OpenThree : Threat::None;
}

const std::vector<PointPattern>& patternTable(bool foulsApply) {
  static const std::vector<PointPattern> plain = tabulatePointPatterns(false);
  static const std::vector<PointPattern> withFouls = tabulatePointPatterns(true);
  return foulsApply ? withFouls : plain;
}

}  // namespace gomoku::engine
