#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// One of allLevels(). The steps between the whole numbers are fractions, so that those keep their
/// meaning in flags and scores.
using Level = double;

inline constexpr Level kTopLevel = 6;
inline constexpr int kMaxSeed = 999'999;

/// The weakest first.
const std::vector<Level>& allLevels();

/// Where a level stands in allLevels().
int indexOfLevel(Level level);

/// "2" or "2.5"
std::string levelName(Level level);
std::optional<Level> levelNamed(std::string_view name);

/// So many steps up or down, as far as the ladder goes.
Level levelAfter(Level level, int steps);

/// Of `limits`, the stop flag and the deadline count. Unless one of them cuts in, no clock and no
/// earlier search has a part in the move, so a seed gives the same on every machine. Nothing if the
/// game is over.
std::optional<Point> moveAtLevel(Engine& engine, const Position& position, Level level, int seed,
                                 SearchLimits limits = {});

/// It agrees when it stands worse, or when a long game is even.
bool acceptsDraw(Engine& engine, const Position& position, Stone own, const StopFlag* stop);

}  // namespace gomoku::engine
