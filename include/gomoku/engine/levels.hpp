#pragma once

#include <optional>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

inline constexpr int kLevelCount = 5;
inline constexpr int kMaxSeed = 999'999;

/// The move of a level from 1 to kLevelCount. No clock and no earlier search has a part in
/// it, so a seed gives the same move on every machine. Nothing if the game is over.
std::optional<Point> moveAtLevel(Engine& engine, const Position& position, int level, int seed,
                                 const StopFlag* stop = nullptr);

}  // namespace gomoku::engine
