#include "gomoku/engine/board/crossings.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

constexpr unsigned kShapeCodes = 1U << 16U;

Crossing shapesInCode(unsigned code) {
  const auto shape = [code](unsigned shift) { return static_cast<Shape>(code >> shift & 15U); };
  return {shape(12), shape(8), shape(4), shape(0)};
}

int countBetween(const Crossing& crossing, Shape least, Shape most) {
  return static_cast<int>(std::ranges::count_if(
      crossing, [=](Shape shape) { return shape >= least && shape <= most; }));
}

bool looksForbidden(const Crossing& crossing) {
  using enum Shape;
  return countBetween(crossing, Five, Five) == 0 &&
         (crossing[0] == Foul || countBetween(crossing, Four, OpenFour) > 1 ||
          countBetween(crossing, OpenThree, WideOpenThree) > 1);
}

std::vector<Prospect> tabulateProspects(bool foulsApply) {
  const std::vector<Crossing>& all = allCrossings();
  std::vector<Prospect> table(kShapeCodes);
  for (int number = 0; number < kCrossings; ++number) {
    Crossing order = all[number];
    // A forbidden point is worth as little to Black as a dead one.
    const Prospect prospect = foulsApply && looksForbidden(order)
                                  ? Prospect(0, Threat::Suspect)
                                  : Prospect(number, threatOf(order));
    do {
      unsigned code = 0;
      for (const Shape shape : order) {
        code = code << 4U | static_cast<unsigned>(shape);
      }
      table[code] = prospect;
    } while (std::ranges::prev_permutation(order).found);
  }
  return table;
}

}  // namespace

const std::vector<Crossing>& allCrossings() {
  static const std::vector<Crossing> all = [] {
    std::vector<Crossing> sorted;
    for (unsigned code = 0; code < kShapeCodes; ++code) {
      if (const Crossing shapes = shapesInCode(code);
          std::ranges::is_sorted(shapes, std::greater())) {
        sorted.push_back(shapes);
      }
    }
    return sorted;
  }();
  return all;
}

Threat threatOf(const Crossing& crossing) {
  if (countBetween(crossing, Shape::Five, Shape::Five) > 0) {
    return Threat::Five;
  }
  const Shape first = crossing[0];
  const Shape second = crossing[1];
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

const std::vector<Prospect>& prospectTable(bool foulsApply) {
  static const std::vector<Prospect> plain = tabulateProspects(false);
  static const std::vector<Prospect> withFouls = tabulateProspects(true);
  return foulsApply ? withFouls : plain;
}

}  // namespace gomoku::engine
