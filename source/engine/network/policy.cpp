#include "gomoku/engine/network/policy.hpp"

#include "gomoku/engine/network/features.hpp"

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

MoveDescriber::MoveDescriber(const SearchBoard& board)
    : board_(board),
      pressure_(pressureOn(board)),
      lastMove_(board.recentMove(0)),
      ownMove_(board.recentMove(1)),
      parries_(pressure_ == Pressure::Fork ? parriesOfFork(board) : CellSet()) {}

MoveFeatures MoveDescriber::describe(Cell cell) const {
  using namespace layout;
  const PointPattern own = board_.patternAt(cell, board_.toMove());
  const PointPattern opponent = board_.patternAt(cell, otherSide(board_.toMove()));
  const int force = static_cast<int>(own.threat() >= Threat::OpenThree) +
                    static_cast<int>(own.threat() >= Threat::Four);
  const auto strongest = [this](PointPattern entry) {
    return static_cast<int>(patterns_[entry.index()][0]);
  };
  const auto narrow = [](int index) { return static_cast<std::uint16_t>(index); };
  return {narrow(own.index()),
          narrow(opponent.index()),
          {narrow(kStrongestShapes + strongest(own) * kShapes + strongest(opponent)),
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
  for (int number = 0; number < kPatterns; ++number) {
    for (const int factor : factorsOf(allPatterns()[number])) {
      for (auto& [own, opponent, others] : blocks_) {
        own[number] = static_cast<std::int16_t>(own[number] + others[layout::kOwnFactors + factor]);
        opponent[number] =
            static_cast<std::int16_t>(opponent[number] + others[layout::kOpponentFactors + factor]);
      }
    }
  }
}

[[gnu::flatten]] void Policy::rate(const SearchBoard& board, MoveList& moves) const {
  const MoveDescriber describer(board);
  const Block& block = blocks_[static_cast<std::size_t>(describer.pressure())];
  for (RatedMove& move : moves) {
    const MoveFeatures features = describer.describe(move.cell);
    int rating = block.own[features.ownPattern] + block.opponent[features.opponentPattern];
    for (const std::uint16_t feature : features.others) {
      rating += block.others[feature];
    }
    move.rating = rating;
  }
}

int Policy::attackRating(const SearchBoard& board, Cell cell) const {
  return blocks_[0].own[board.patternAt(cell, board.toMove()).index()];
}

int Policy::defenceRating(const SearchBoard& board, Cell cell) const {
  return blocks_[0].opponent[board.patternAt(cell, otherSide(board.toMove())).index()];
}

}  // namespace gomoku::engine
