#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "gomoku/engine/network/weights.hpp"
#include "gomoku/engine/search/moves.hpp"

namespace gomoku::engine {

/// The circumstances of a move, which a point's channels cannot show: where it lies from each of
/// the last two moves, and whether it parries a fork. Each is a number below layout::kMoveFeatures.
using MoveFeatures = std::array<std::uint8_t, 3>;

/// Describes the moves of one position.
class MoveDescriber {
 public:
  MoveDescriber(const SearchBoard& board, Pressure pressure)
      : board_(board),
        lastMove_(board.recentMove(0)),
        ownMove_(board.recentMove(1)),
        parries_(pressure == Pressure::Fork ? parriesOfFork(board) : CellSet()) {}

  MoveFeatures describe(Cell cell) const {
    using namespace layout;
    const Threat threat = board_.threatAt(cell, board_.toMove());
    // A quiet move has the force 0, an open three 1, and a four 2.
    const int force = (threat >= Threat::OpenThree ? 1 : 0) + (threat >= Threat::Four ? 1 : 0);
    return {
        static_cast<std::uint8_t>(kFromLastMove + force * kOffsets + offsetClass(lastMove_, cell)),
        static_cast<std::uint8_t>(kFromOwnMove + force * kOffsets + offsetClass(ownMove_, cell)),
        static_cast<std::uint8_t>(kParries + 2 * force + (parries_.contains(cell) ? 1 : 0))};
  }

 private:
  /// By the difference of two cells, the same for all eight symmetries, and for all beyond five.
  static constexpr auto kOffsetClasses = [] {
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

  static int offsetClass(Cell from, Cell to) {
    return kOffsetClasses[(rowOf(to) - rowOf(from) + kStride) * 2 * kStride + columnOf(to) -
                          columnOf(from) + kStride];
  }

  const SearchBoard& board_;
  Cell lastMove_;
  Cell ownMove_;
  CellSet parries_;
};

}  // namespace gomoku::engine
