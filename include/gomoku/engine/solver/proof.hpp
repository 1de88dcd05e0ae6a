#pragma once

#include <cstddef>
#include <vector>

#include "gomoku/model/rules/point.hpp"

namespace gomoku::engine {

/// What the attacker does in one position. A VCF here has both sides' points: fours and their
/// blocks, up to the five or to a block that is a foul.
struct ProofStep {
  struct Defence {
    Point point;
    std::size_t step;
  };

  /// A whole VCF, or one move that makes `threat`.
  std::vector<Point> moves;
  /// The VCF that wins after a pass, and after every reply that is not among the defences.
  std::vector<Point> threat;
  /// The most stubborn first.
  std::vector<Defence> defences;
};

/// A win for the side to move against every defence. Several lines may lead to one step.
struct Proof {
  bool isVcf() const { return steps[0].threat.empty(); }

  /// Both sides' points against the most stubborn defence, to the five or the foul.
  std::vector<Point> line() const;

  /// The most plies up to the five, which after a foul is still counted.
  int plies() const;

  std::vector<ProofStep> steps;
};

}  // namespace gomoku::engine
