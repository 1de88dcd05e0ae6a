#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/model/rules/position.hpp"

namespace gomoku::match {

struct MatchOptions {
  Variant variant;
  std::array<std::string, 2> commands;
  /// What each program is told that it has for a move.
  std::array<std::chrono::milliseconds, 2> times{};
  /// What each program has for all its moves of a game, if that is limited too.
  std::optional<std::chrono::milliseconds> gameTime;
  /// How late a move may be before it loses.
  std::chrono::milliseconds tolerance{100};
  /// The least time from a program's reply to its next request. Rapfi drops one that comes sooner.
  std::chrono::milliseconds gap{10};
  /// Sent as max_node, for engines that know it.
  std::optional<int> nodes;
  /// The first program's; the second has one.
  int threads = 1;
  /// Ends the match once it shows that the first program is this many Elo better, or no better.
  std::optional<int> sprtElo;
  std::vector<Position> openings;
  int games = 0;
  int jobs = 1;
  /// Otherwise the first program always has the side to move.
  bool bothColours = true;
};

/// Reads the command line and the openings. Nothing if it only asked for the help, which is then
/// printed. Throws std::runtime_error.
std::optional<MatchOptions> parseMatchOptions(const std::vector<std::string>& arguments);

}  // namespace gomoku::match
