#pragma once

#include <span>

#include "gomoku/engine/network/evaluator.hpp"

/// The network's arithmetic, compiled for each instruction set and chosen at run time.
namespace gomoku::engine::kernels {

/// Gives each point of one turn a new version, and keeps `sum`, of all positive channels, in step.
void applyChanges(const NetworkTables& tables, std::span<const SearchBoard::Change> changes,
                  PointVersions& versions, Channels& sum);

/// The logit of winning, times kWeightOne twice.
int value(const Head& head, const Channels& sum);

/// The whole board decides how much each channel of a point counts for a move there.
void addRatings(const Head& head, const Channels& sum, Pressure pressure,
                const PointVersions& versions, std::span<RatedMove> moves);

}  // namespace gomoku::engine::kernels
