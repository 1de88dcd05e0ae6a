#pragma once

#include <iosfwd>

#include "tools/match/match_report.hpp"

namespace gomoku::match {

/// Logs each game as it ends: its number, the first program's colour and points, and the moves.
std::vector<PlayedGame> playMatch(const MatchOptions& options, std::ostream& log);

}  // namespace gomoku::match
