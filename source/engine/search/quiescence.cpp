#include <algorithm>

#include "engine/pattern_ratings.hpp"
#include "engine/search/search.hpp"
#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::engine {

/// Fills in the entry's static evaluation if it has none.
Score Search::correctedEvaluation(TableEntry& entry) {
  if (!entry.assessment) {
    entry.assessment = evaluator_.assess(board_);
  }
  const int correction = (history_.correctionByThreats(board_) * margins_.mostThreatCorrection +
                          history_.correctionByMoves(board_) * margins_.mostMoveCorrection) /
                         History::kLimit;
  return std::clamp(entry.assessment->score + correction, -kMostEvaluation, kMostEvaluation);
}

/// Notes the answer in the entry, so that the search for fours is not repeated.
std::optional<Score> Search::vcfWin(TableEntry& entry, int ply) {
  if (entry.hasNoVcf) {
    return std::nullopt;
  }
  std::uint64_t nodes = 0;
  const auto win = findVcf(board_, ply, nodes);
  counter_.add(nodes);
  if (!win) {
    entry.hasNoVcf = true;
  } else if (!entry.hasLowerBound() || entry.score < *win) {
    entry.score = *win;
    entry.bound = Bound::Lower;
  }
  return win;
}

Score Search::searchLeaf(const Request& request) {
  const std::uint64_t hash = board_.hash();
  TableEntry entry = table_.find(hash, request.ply);
  if (entry.settles(request.alpha, request.beta)) {
    return entry.score;
  }
  Score score = 0;
  if (pressureOn(board_) == Pressure::OpenThree && request.depth > -margins_.leafDepth) {
    score = searchBlocksOfThree(request, entry);
  } else {
    score = correctedEvaluation(entry);
    if (entry.isCloserThan(score)) {
      score = entry.score;
    }
    if (score < request.beta) {
      score = vcfWin(entry, request.ply).value_or(score);
    }
  }
  if (!isStopped()) {
    table_.store(hash, request.ply, entry);
  }
  return score;
}

/// The side to move faces an open three, and so cannot stand on its evaluation.
Score Search::searchBlocksOfThree(const Request& request, TableEntry& entry) {
  if (const auto win = vcfWin(entry, request.ply)) {
    return *win;
  }
  MoveList blocks;
  addBlocks(board_, blocks);
  rateByPatterns(board_, blocks);
  // A four might still save the side to move, and none is tried here.
  Score best = board_.canMakeFour(board_.toMove())
                   ? std::min(correctedEvaluation(entry), 0) - margins_.unblockedThree
                   : lossIn(request.ply + 4);
  Request deeper = request;
  deeper.depth -= kPly;
  for (int index = 0; index < blocks.size() && best < request.beta; ++index) {
    deeper.alpha = std::max(request.alpha, best);
    best = std::max(best, searchFirstMove(blocks.pick(index).cell, deeper));
  }
  // The result of a deeper search is worth more than this one, and is kept.
  if (entry.depth == 0) {
    entry.score = best;
    entry.bound = boundOf(best, request.alpha, request.beta);
  }
  return best;
}

}  // namespace gomoku::engine
