#pragma once

#include <nlohmann/json.hpp>

#include "gomoku/controller/session/standing.hpp"

namespace gomoku {

/// Throws unless it holds.
void require(bool holds);

void writeStanding(const Standing& standing, nlohmann::json& state);

/// Throws if a value is missing or out of range.
Standing standingIn(const nlohmann::json& state);

}  // namespace gomoku
