#include "engine/network/kernels.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/network/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "engine/network/layers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gomoku::engine::kernels::HWY_NAMESPACE {

using namespace layout;

/// MulFixedPoint15 divides its product by 2 to this power.
constexpr int kProductShift = 15;
constexpr Channels kNoChannels{};

/// Adds the new versions of one turn, and keeps the sums of their blocks in step.
class VersionWriter {
 public:
  VersionWriter(const NetworkTables& tables, Accumulator& state)
      : state_(state),
        versions_(state.versions.data()),
        channels_(state.channels.data()),
        blocks_(state.blocksAfter(state.turnCount)),
        end_(state.turns[state.turnCount].versionsEnd),
        lines_(tables.lines),
        patterns_{tables.patterns[0].data(), tables.patterns[1].data()},
        patternNumbers_(tables.patternNumbers),
        shapeLookup_(tables.shapes->nearLookup()) {}

  int versionsEnd() const { return static_cast<int>(end_); }

  HWY_INLINE void addStone(Cell cell) {
    const std::size_t previous = beginVersion(cell);
    Channels& block = blocks_[state_.blockOf[cell]];
    HWY_UNROLL(4)
    for (int index = 0; index < kChannels; index += kShorts) {
      store(hn::Zero(Shorts()), channels_[end_], index);
      store(load(block, index) - load(channels_[previous], index), block, index);
    }
    ++end_;
  }

  HWY_INLINE void addPoint(std::ptrdiff_t cell, int changedLine, LineBits bits) {
    const std::size_t previous = beginVersion(cell);
    PointFeatures features = versions_[previous].features;
    features.setLine(changedLine, bits, shapeLookup_);
    versions_[end_].features = features;
    const Channels& black = patterns_[0][patternNumbers_[0][features.shapes.of(0)]];
    const Channels& white = patterns_[1][patternNumbers_[1][features.shapes.of(1)]];
    const std::array<const Channels*, kLines> lines{
        &lines_[features.lines[0]], &lines_[features.lines[1]], &lines_[features.lines[2]],
        &lines_[features.lines[3]]};
    Channels& block = blocks_[state_.blockOf[cell]];
    HWY_UNROLL(4)
    for (int index = 0; index < kChannels; index += kShorts) {
      const auto after = rectified((load(black, index) + load(white, index)) +
                                   (load(*lines[0], index) + load(*lines[1], index)) +
                                   (load(*lines[2], index) + load(*lines[3], index)));
      store(after, channels_[end_], index);
      store(load(block, index) + (after - load(channels_[previous], index)), block, index);
    }
    ++end_;
  }

 private:
  /// Returns the point's previous version.
  HWY_INLINE std::size_t beginVersion(std::ptrdiff_t cell) {
    const std::uint16_t previous =
        std::exchange(state_.latest[cell], static_cast<std::uint16_t>(end_));
    versions_[end_].cell = static_cast<std::uint16_t>(cell);
    versions_[end_].previous = previous;
    return previous;
  }

  Accumulator& state_;
  Accumulator::Version* versions_;
  Channels* channels_;
  Channels* blocks_;
  std::size_t end_;
  const Channels* lines_;
  std::array<const Channels*, 2> patterns_;
  std::array<const std::uint16_t*, 2> patternNumbers_;
  ShapeLookup shapeLookup_;
};

void applyTurn(const NetworkTables& tables, Cell stone, const StarLines& lines,
               Accumulator& state) {
  const int blockCount = state.blockCount();
  const Channels* const oldBlocks = state.blocksAfter(state.turnCount - 1);
  Channels* const blocks = state.blocksAfter(state.turnCount);
  for (int block = 0; block < blockCount; ++block) {
    HWY_UNROLL(4)
    for (int index = 0; index < kChannels; index += kShorts) {
      store(load(oldBlocks[block], index), blocks[block], index);
    }
  }
  if (stone == kNoCell) {
    return;
  }
  VersionWriter writer(tables, state);
  writer.addStone(stone);
  HWY_UNROLL(4)
  for (int line = 0; line < kLines; ++line) {
    const LineBits bits = lines.at(line, kMargin);
    for (LineMask empty = ~(bits | bits >> 1U) & lineMaskBetween(-4, 4); empty != 0;
         empty &= empty - 1) {
      const int place = std::countr_zero(empty) / 2;
      writer.addPoint(stone + (place - kMargin) * kLineSteps[line], line, lines.at(line, place));
    }
  }
  state.turns[state.turnCount].versionsEnd = writer.versionsEnd();
}

/// Pools one vector of channels over the regions.
class Pooling {
 public:
  HWY_INLINE void addRegion(hn::Vec<Shorts> region) {
    static_assert(kWeightBits + kSquaresShift == kProductShift);
    squares_ = hn::SaturatedAdd(squares_, hn::MulFixedPoint15(region, region));
    maximum_ = hn::Max(maximum_, region);
  }

  HWY_INLINE void addBlock(hn::Vec<Shorts> block) { sum_ = hn::SaturatedAdd(sum_, block); }

  HWY_INLINE void storeIn(Units<kPooled>& pooled, int index) const {
    store(hn::ShiftRight<kSumShift>(sum_), pooled, index);
    store(squares_, pooled, kChannels + index);
    store(hn::ShiftRight<kMaximumShift>(maximum_), pooled, 2 * kChannels + index);
  }

  // Written out, since a constructor that the compiler makes is not for this instruction set.
  HWY_INLINE Pooling() : sum_(hn::Zero(Shorts())), squares_(sum_), maximum_(sum_) {}

 private:
  hn::Vec<Shorts> sum_;
  hn::Vec<Shorts> squares_;
  hn::Vec<Shorts> maximum_;
};

/// The regions along the edges reach beyond the board, so that every block lies in four.
template <int BlocksPerSide>
HWY_INLINE void pool(const Channels* blocks, Units<kPooled>& pooled) {
  for (int index = 0; index < kChannels; index += kShorts) {
    Pooling pooling;
    // The upper halves of the next row of regions.
    hn::Vec<Shorts> above[BlocksPerSide + 1];  // NOLINT(*-avoid-c-arrays)
    for (auto& half : above) {
      half = hn::Zero(Shorts());
    }
    for (int row = 0; row < BlocksPerSide; ++row) {
      auto left = hn::Zero(Shorts());
      HWY_UNROLL(8)
      for (int column = 0; column <= BlocksPerSide; ++column) {
        auto right = hn::Zero(Shorts());
        if (column < BlocksPerSide) {
          right = load(blocks[row * BlocksPerSide + column], index);
          pooling.addBlock(right);
        }
        const auto half = left + right;
        pooling.addRegion(above[column] + half);
        above[column] = half;
        left = right;
      }
    }
    for (const auto& half : above) {
      pooling.addRegion(half);
    }
    pooling.storeIn(pooled, index);
  }
}

void mix(const Head& head, Pressure pressure, const Accumulator& state, Mixed& mixed) {
  Units<kPooled> pooled;
  const Channels* const blocks = state.blocksAfter(state.turnCount);
  if (state.blocksPerSide == Accumulator::kFewBlocksPerSide) {
    pool<Accumulator::kFewBlocksPerSide>(blocks, pooled);
  } else {
    pool<Accumulator::kMostBlocksPerSide>(blocks, pooled);
  }
  mixed = layer(head.mix, pooled, head.mixBiases[static_cast<std::size_t>(pressure)]);
}

Outputs assess(const Head& head, const Mixed& mixed) {
  const auto hidden = rectified(layer(head.hidden, rectified(mixed), head.hiddenBias));
  return {
      .value = dot(mixed, head.direct) + dot(hidden, head.output) + head.outputBias * kWeightOne,
      .volatility = dot(rectified(mixed), head.volatilityOfMixed) +
                    dot(hidden, head.volatilityOfHidden) + head.volatilityBias * kWeightOne};
}

/// The mean of the four regions that a block lies in.
HWY_INLINE Channels meanRegionAround(const Channels* blocks, int blocksPerSide, int block) {
  const int row = block / blocksPerSide;
  const int column = block % blocksPerSide;
  const auto at = [&](int down, int right) -> const Channels& {
    const bool onBoard =
        static_cast<unsigned>(row + down) < static_cast<unsigned>(blocksPerSide) &&
        static_cast<unsigned>(column + right) < static_cast<unsigned>(blocksPerSide);
    return onBoard ? blocks[block + down * blocksPerSide + right] : kNoChannels;
  };
  // The block lies in all four regions, a block at its side in two, and one at its corner in one.
  Channels mean;
  HWY_UNROLL(4)
  for (int index = 0; index < kChannels; index += kShorts) {
    const auto sides = load(at(-1, 0), index) + load(at(1, 0), index) + load(at(0, -1), index) +
                       load(at(0, 1), index);
    const auto corners = load(at(-1, -1), index) + load(at(-1, 1), index) + load(at(1, -1), index) +
                         load(at(1, 1), index);
    store(load(blocks[block], index) + hn::ShiftRight<1>(sides) + hn::ShiftRight<2>(corners), mean,
          index);
  }
  return mean;
}

/// What the query comes to for the points of one block.
struct BlockQuery {
  Channels weights;
  int bias;
};

HWY_INLINE void fillBlockQuery(const Units<kQuery>& query, const Channels& meanRegion,
                               BlockQuery& result) {
  // With this, a product comes out as the weight times the context.
  constexpr int kHeadroom = kProductShift - kWeightBits - kContextShift;
  Channels context;
  Channels contextWeights;
  HWY_UNROLL(4)
  for (int index = 0; index < kChannels; index += kShorts) {
    const auto mean = load(meanRegion, index);
    store(load(query, index) +
              hn::MulFixedPoint15(hn::ShiftLeft<kHeadroom>(load(query, kChannels + index)), mean),
          result.weights, index);
    store(hn::MulFixedPoint15(hn::ShiftLeft<kHeadroom>(load(query, 2 * kChannels + index)), mean),
          contextWeights, index);
    store(hn::ShiftRight<kContextShift>(mean), context, index);
  }
  result.bias = dot(context, contextWeights);
}

void rateMoves(const Head& head, Pressure pressure, const Accumulator& state, const Mixed& mixed,
               std::span<RatedMove> moves) {
  const auto query =
      layer(head.query, rectified(mixed), head.queryBiases[static_cast<std::size_t>(pressure)]);
  std::uint64_t blocksWithMoves = 0;
  for (const RatedMove& move : moves) {
    blocksWithMoves |= std::uint64_t{1} << state.blockOf[move.cell];
  }
  const Channels* const blocks = state.blocksAfter(state.turnCount);
  std::array<BlockQuery,
             std::size_t{Accumulator::kMostBlocksPerSide} * Accumulator::kMostBlocksPerSide>
      blockQueries;
  for (std::uint64_t left = blocksWithMoves; left != 0; left &= left - 1) {
    const int block = std::countr_zero(left);
    fillBlockQuery(query, meanRegionAround(blocks, state.blocksPerSide, block),
                   blockQueries[block]);
  }
  for (RatedMove& move : moves) {
    const BlockQuery& local = blockQueries[state.blockOf[move.cell]];
    move.rating = (dot(state.channelsAt(move.cell), local.weights) + local.bias) >> kWeightBits;
  }
}

}  // namespace gomoku::engine::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gomoku::engine {
namespace kernels {

HWY_EXPORT(applyTurn);
HWY_EXPORT(mix);
HWY_EXPORT(assess);
HWY_EXPORT(rateMoves);

void applyTurn(const NetworkTables& tables, Cell stone, const StarLines& lines,
               Accumulator& state) {
  HWY_DYNAMIC_DISPATCH(applyTurn)(tables, stone, lines, state);
}

void mix(const Head& head, Pressure pressure, const Accumulator& state, Mixed& mixed) {
  HWY_DYNAMIC_DISPATCH(mix)(head, pressure, state, mixed);
}

Outputs assess(const Head& head, const Mixed& mixed) {
  return HWY_DYNAMIC_DISPATCH(assess)(head, mixed);
}

void rateMoves(const Head& head, Pressure pressure, const Accumulator& state, const Mixed& mixed,
               std::span<RatedMove> moves) {
  HWY_DYNAMIC_DISPATCH(rateMoves)(head, pressure, state, mixed, moves);
}

namespace {

/// Each is one bit, and the lower is the better.
const std::vector<std::int64_t>& targets() {
  static const std::vector<std::int64_t> all = [] {
    std::vector<std::int64_t> bits;
    for (std::int64_t left = HWY_SUPPORTED_TARGETS & HWY_TARGETS; left != 0; left &= left - 1) {
      bits.push_back(left & -left);
    }
    return bits;
  }();
  return all;
}

}  // namespace
}  // namespace kernels

std::vector<std::string> instructionSets() {
  std::vector<std::string> names;
  std::ranges::transform(kernels::targets(), std::back_inserter(names), hwy::TargetName);
  return names;
}

void useInstructionSet([[maybe_unused]] const std::string& name) {
#ifndef HWY_COMPILE_ONLY_STATIC
  for (const std::int64_t target : kernels::targets()) {
    if (name == hwy::TargetName(target)) {
      hwy::GetChosenTarget().Update(target);
    }
  }
#endif
}

}  // namespace gomoku::engine
#endif
