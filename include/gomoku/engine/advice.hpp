#pragma once

#include <optional>

#include "gomoku/engine/engine.hpp"
#include "gomoku/model/rules/opponent.hpp"

namespace gomoku::engine {

/// Nothing if the game is over.
std::optional<Advice> advise(Engine& engine, const Position& position,
                             const StopFlag* stop = nullptr);

}  // namespace gomoku::engine
