#include "engine/search/search.hpp"

#include <algorithm>

#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::engine {
namespace {

/// The same request as the opponent sees it, one ply further on.
Request replyTo(const Request& request) {
  return {.alpha = -request.beta,
          .beta = -request.alpha,
          .depth = request.depth,
          .ply = request.ply + 1,
          .expectsCutoff = request.isZeroWindow() && !request.expectsCutoff};
}

}  // namespace

std::vector<Point> Search::lineAfter(Cell first) const {
  std::vector<Point> line{pointOf(first)};
  std::transform(lines_[1].rbegin(), lines_[1].rend(), std::back_inserter(line), pointOf);
  return line;
}

void Search::extendLine(int ply, Cell cell) {
  lines_[ply] = lines_[ply + 1];
  lines_[ply].push_back(cell);
}

void Search::play(Cell cell) {
  table_.prefetch(board_.hashAfterMove(cell));
  board_.play(cell);
}

Score Search::searchFirstMove(Cell cell, const Request& request) {
  play(cell);
  const Score score = -search(replyTo(request));
  board_.undo();
  return score;
}

Score Search::searchLaterMove(Cell cell, const Request& request, int reduction) {
  play(cell);
  Request probe = replyTo(request);
  probe.alpha = probe.beta - 1;
  probe.depth = std::max(request.depth - reduction, std::min(request.depth, 0));
  probe.expectsCutoff = true;
  Score score = -search(probe);
  if (score > request.alpha && probe.depth < request.depth) {
    probe.depth = request.depth;
    probe.expectsCutoff = !request.expectsCutoff;
    score = -search(probe);
  }
  if (score > request.alpha && score < request.beta) {
    score = -search(replyTo(request));
  }
  board_.undo();
  return score;
}

Score Search::search(const Request& request) {
  const int ply = request.ply;
  counter_.add(1);
  lines_[ply].clear();
  deepestPly_ = std::max(deepestPly_, ply);
  if (const auto result = staticResult(board_, ply)) {
    return *result;
  }
  if (isStopped() || ply >= kDeepestPly) {
    return evaluator_.evaluate(board_);
  }
  if (board_.has(otherSide(board_.toMove()), Threat::Five)) {
    return searchForcedBlock(request);
  }
  // Mate distance pruning: no result from here can beat a quicker one that is known.
  if (request.alpha >= winIn(ply + 5)) {
    return request.alpha;
  }
  if (request.beta <= lossIn(ply + 4)) {
    return request.beta;
  }
  return request.depth <= 0 ? searchLeaf(request) : searchInnerNode(request);
}

/// The block of a four uses up no depth.
Score Search::searchForcedBlock(const Request& request) {
  const Cell block = board_.cells(otherSide(board_.toMove()), Threat::Five).first();
  evaluations_[request.ply] = evaluations_[std::max(request.ply - 2, 0)];
  const Score score = searchFirstMove(block, request);
  if (!request.isZeroWindow()) {
    extendLine(request.ply, block);
  }
  return score;
}

}  // namespace gomoku::engine
