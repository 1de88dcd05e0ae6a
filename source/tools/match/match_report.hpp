#pragma once

#include <array>
#include <cmath>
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

/// A sequential probability ratio test of "`elo` better" against "no better", with errors of 5%.
struct SequentialTest {
  SequentialTest(const std::vector<PlayedGame>& games, int elo);

  bool isOver() const { return std::abs(logRatio) >= kBound; }

  /// The logarithm of 0.95 / 0.05.
  static constexpr double kBound = 2.944;
  double logRatio = 0;
};

std::string reportOn(const std::vector<PlayedGame>& games, std::optional<int> sprtElo = {});

}  // namespace gomoku::match
