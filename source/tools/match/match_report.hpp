#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "tools/match/engine_process.hpp"

namespace gomoku::match {

struct PlayedGame {
  /// Games from the same line of the openings file have the same number.
  int opening = 0;
  /// The first program's: 0, 0.5 or 1.
  double points = 0;
  /// The loser's.
  std::optional<Fault> fault;
  std::array<std::vector<Clock::duration>, 2> thinking;
  Position end{Variant()};
};

struct Estimate {
  /// The first program's share of the points.
  double score = 0;
  /// Half of the 95% interval. Games from one opening resemble each other, so the openings are the
  /// samples. Nothing if there is only one.
  std::optional<double> margin;
};

Estimate estimateOf(const std::vector<PlayedGame>& games);

std::string reportOn(const std::vector<PlayedGame>& games);

}  // namespace gomoku::match
