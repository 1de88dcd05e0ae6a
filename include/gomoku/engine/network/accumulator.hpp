#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/network/network.hpp"

namespace gomoku::engine {

/// The first layer's state after every turn of one line of play. A turn adds new versions of the
/// points that it changes, so undoing it copies no channels.
struct Accumulator {
  /// The grid of blocks has one of two sizes, for which the pooling is unrolled. The blocks beyond
  /// a smaller board stay at zero, and change nothing.
  static constexpr int kFewBlocksPerSide = Board::kClassicSize / layout::kBlockSide;
  static constexpr int kMostBlocksPerSide =
      (Board::kMaxSize + layout::kBlockSide - 1) / layout::kBlockSide;

  static constexpr int kMostVersionsInTurn = 1 + kLines * 8;

  struct Version {
    PointFeatures features;
    std::uint16_t cell = 0;
    /// The point's version before this one.
    std::uint16_t previous = 0;
  };

  struct Turn {
    std::uint64_t hash = 0;
    int versionsEnd = 0;
  };

  int blockCount() const { return blocksPerSide * blocksPerSide; }
  Channels* blocksAfter(int turn) { return &blocks[std::ptrdiff_t{turn} * blockCount()]; }
  const Channels* blocksAfter(int turn) const {
    return &blocks[std::ptrdiff_t{turn} * blockCount()];
  }
  const Channels& channelsAt(Cell cell) const { return channels[latest[cell]]; }

  std::vector<Turn> turns = std::vector<Turn>(1);
  int turnCount = 0;
  /// These two are indexed by the version. The channels have passed the rectifier, and those of a
  /// stone are zero.
  std::vector<Version> versions;
  std::vector<Channels> channels;
  std::array<std::uint16_t, kCells> latest{};
  /// The sum of each block's channels, row by row, after each turn.
  std::vector<Channels> blocks;
  int blocksPerSide = 0;
  std::array<std::uint8_t, kCells> blockOf{};
};

}  // namespace gomoku::engine
