#include "gomoku/engine/network/policy.hpp"

namespace gomoku::engine {
namespace {

/// By the difference of two cells, the same for all eight symmetries, and for all beyond five.
constexpr auto kOffsetClasses = [] {
  std::array<std::uint8_t, std::size_t{4} * kStride * kStride> classes{};
  for (int rows = -kStride; rows < kStride; ++rows) {
    for (int columns = -kStride; columns < kStride; ++columns) {
      const int across = std::min(std::max(columns, -columns), 5);
      const int along = std::min(std::max(rows, -rows), 5);
      classes[(rows + kStride) * 2 * kStride + columns + kStride] =
          static_cast<std::uint8_t>(std::max(across, along) * 6 + std::min(across, along));
    }
  }
  return classes;
}();

int offsetClass(Cell from, Cell to) {
  return kOffsetClasses[(rowOf(to) - rowOf(from) + kStride) * 2 * kStride + columnOf(to) -
                        columnOf(from) + kStride];
}

}  // namespace

MoveDescriber::MoveDescriber(const Field& field)
    : field_(field),
      pressure_(pressureOn(field)),
      lastMove_(field.recentMove(0)),
      ownMove_(field.recentMove(1)),
      parries_(pressure_ == Pressure::Fork ? parriesOfFork(field) : CellSet()) {}

MoveFeatures MoveDescriber::describe(Cell cell) const {
  using namespace layout;
  const Prospect own = field_.prospect(cell, field_.toMove());
  const Prospect rival = field_.prospect(cell, otherSide(field_.toMove()));
  const int force = static_cast<int>(own.threat() >= Threat::OpenThree) +
                    static_cast<int>(own.threat() >= Threat::Four);
  const auto strongest = [this](Prospect prospect) {
    return static_cast<int>(crossings_[prospect.crossing()][0]);
  };
  const auto narrow = [](int index) { return static_cast<std::uint16_t>(index); };
  return {narrow(own.crossing()),
          narrow(rival.crossing()),
          {narrow(kStrongestShapes + strongest(own) * kShapes + strongest(rival)),
           narrow(kFromLastMove + force * kOffsets + offsetClass(lastMove_, cell)),
           narrow(kFromOwnMove + force * kOffsets + offsetClass(ownMove_, cell)),
           narrow(kParries + 2 * force + static_cast<int>(parries_.contains(cell)))}};
}

Policy::Policy(const Weights& weights) {
  auto start = weights.begin() + layout::kPolicy;
  for (Block& block : blocks_) {
    block.others.assign(start, start + layout::kPolicyBlock);
    start += layout::kPolicyBlock;
  }
  for (int number = 0; number < kCrossings; ++number) {
    for (const int factor : factorsOf(allCrossings()[number])) {
      for (auto& [own, rival, others] : blocks_) {
        own[number] = static_cast<std::int16_t>(own[number] + others[layout::kOwnFactors + factor]);
        rival[number] =
            static_cast<std::int16_t>(rival[number] + others[layout::kRivalFactors + factor]);
      }
    }
  }
}

[[gnu::flatten]] void Policy::rate(const Field& field, MoveList& moves) const {
  const MoveDescriber describer(field);
  const Block& block = blocks_[static_cast<std::size_t>(describer.pressure())];
  for (RatedMove& move : moves) {
    const MoveFeatures features = describer.describe(move.cell);
    int rating = block.own[features.ownCrossing] + block.rival[features.rivalCrossing];
    for (const std::uint16_t feature : features.others) {
      rating += block.others[feature];
    }
    move.rating = rating;
  }
}

int Policy::attackRating(const Field& field, Cell cell) const {
  return blocks_[0].own[field.prospect(cell, field.toMove()).crossing()];
}

int Policy::defenceRating(const Field& field, Cell cell) const {
  return blocks_[0].rival[field.prospect(cell, otherSide(field.toMove())).crossing()];
}

}  // namespace gomoku::engine
