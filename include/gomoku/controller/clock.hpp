#pragma once

#include <chrono>
#include <functional>

namespace gomoku {

using Instant = std::chrono::steady_clock::time_point;

/// Injected, so that tests need not wait.
using Clock = std::function<Instant()>;

}  // namespace gomoku
