#include "gomoku/engine/solver/proof.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

int pliesFrom(const Proof& proof, std::size_t number, std::vector<int>& known) {
  if (known[number] == 0) {
    const auto& [moves, threat, defences] = proof.steps[number];
    known[number] = static_cast<int>((threat.empty() ? moves.size() : 2 + threat.size()) | 1U);
    for (const ProofStep::Defence& defence : defences) {
      known[number] = std::max(known[number], 2 + pliesFrom(proof, defence.step, known));
    }
  }
  return known[number];
}

}  // namespace

std::vector<Point> Proof::line() const {
  std::vector<Point> points;
  const ProofStep* step = steps.data();
  for (; !step->defences.empty(); step = &steps[step->defences[0].step]) {
    points.insert(points.end(), {step->moves[0], step->defences[0].point});
  }
  points.insert(points.end(), step->moves.begin(), step->moves.end());
  return points;
}

int Proof::plies() const {
  std::vector<int> known(steps.size());
  return pliesFrom(*this, 0, known);
}

}  // namespace gomoku::engine
