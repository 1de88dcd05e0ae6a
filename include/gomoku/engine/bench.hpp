#pragma once

#include <cstdint>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

inline constexpr int kBenchDepth = 12;

/// Searches a fixed set of positions to a fixed depth, and returns the nodes that it took. The
/// count changes only when the search or the weights do.
std::uint64_t bench(Engine& engine, int depth);

}  // namespace gomoku::engine
