#pragma once

#include <nlohmann/json.hpp>

#include "gomoku/controller/play/match_state.hpp"

namespace gomoku {

/// Throws unless it holds.
void require(bool holds);

void writeMatchState(const MatchState& match, nlohmann::json& state);

/// Throws if a value is missing or out of range.
MatchState matchStateIn(const nlohmann::json& state);

}  // namespace gomoku
