#pragma once

#include <span>

#include "gomoku/engine/network/evaluator.hpp"

/// The network's arithmetic, compiled for each instruction set and chosen at run time.
namespace gomoku::engine::kernels {

using Mixed = Units<layout::kMixed>;

/// Fills in the accumulator's last turn, for which there is room. `stone` is kNoCell for a pass.
void applyTurn(const NetworkTables& tables, Cell stone, const StarLines& lines, Accumulator& state);

/// Pools the channels of the last turn's blocks, and takes them through the first dense layer.
void mix(const Head& head, Pressure pressure, const Accumulator& state, Mixed& mixed);

/// Both are in logits, times kWeightOne twice.
struct Outputs {
  int value;
  int volatility;
};

Outputs assess(const Head& head, const Mixed& mixed);

/// The whole board and a point's surroundings decide how much each of its channels counts.
void rateMoves(const Head& head, Pressure pressure, const Accumulator& state, const Mixed& mixed,
               std::span<RatedMove> moves);

}  // namespace gomoku::engine::kernels
