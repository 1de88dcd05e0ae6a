#include "engine/search/search.hpp"

#include <algorithm>
#include <bit>

#include "engine/pattern_ratings.hpp"
#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::engine {
namespace {

/// Sixteen times the binary logarithm, roughly.
int log2Of(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + (number << 4 >> whole) - 16;
}

}  // namespace

int Search::reductionFor(int depth, int index, int ratingGap) const {
  const int late = log2Of(depth / kPly + 1) * log2Of(index + 1) * margins_.lateReduction / 1024;
  return margins_.baseReduction + late + ratingGap * margins_.gapReduction / kRatingPerLogit;
}

std::vector<Point> Search::lineAfter(Cell first) const {
  std::vector<Point> line{pointOf(first)};
  std::transform(lines_[1].rbegin(), lines_[1].rend(), std::back_inserter(line), pointOf);
  return line;
}

void Search::extendLine(int ply, Cell cell) {
  lines_[ply] = lines_[ply + 1];
  lines_[ply].push_back(cell);
}

std::optional<Score> Search::vcfScore(int ply) {
  std::uint64_t nodes = 0;
  const auto win = findVcf(board_, ply, nodes);
  counter_.add(nodes);
  return win;
}

Score Search::tryMove(Cell cell, Score alpha, Score beta, int depth, int ply, int reduction,
                      bool first) {
  board_.play(cell);
  engine_.transpositions.prefetch(board_.hash());
  Score result = 0;
  if (!first) {
    result = -score(-alpha - 1, -alpha, std::max(depth - reduction, std::min(depth, 0)), ply + 1);
    if (result > alpha && reduction > 0 && depth > 0) {
      result = -score(-alpha - 1, -alpha, depth, ply + 1);
    }
  }
  if (first || (result > alpha && result < beta)) {
    result = -score(-beta, -alpha, depth, ply + 1);
  }
  board_.undo();
  return result;
}

Score Search::score(Score alpha, Score beta, int depth, int ply) {
  counter_.add(1);
  lines_[ply].clear();
  deepestPly_ = std::max(deepestPly_, ply);
  if (const auto result = staticResult(board_, ply)) {
    return *result;
  }
  if (isStopped() || ply >= kDeepestPly) {
    return evaluator_.evaluate(board_);
  }
  if (const CellSet& fives = board_.cells(otherSide(board_.toMove()), Threat::Five);
      !fives.empty()) {
    const Cell block = fives.first();
    const Score result = tryMove(block, alpha, beta, depth, ply, 0, true);
    if (beta - alpha > 1) {
      extendLine(ply, block);
    }
    return result;
  }
  // No result from here can beat a quicker one that is known.
  if (alpha >= winIn(ply + 5)) {
    return alpha;
  }
  if (beta <= lossIn(ply + 4)) {
    return beta;
  }
  return depth <= 0 ? scoreLeaf(alpha, beta, depth, ply)
                    : scoreInner({alpha, beta, depth, ply, pressureOn(board_)});
}

Score Search::scoreLeaf(Score alpha, Score beta, int depth, int ply) {
  if (pressureOn(board_) != Pressure::OpenThree || depth <= -margins_.leafDepth) {
    const Score evaluation = evaluator_.evaluate(board_);
    return evaluation >= beta ? evaluation : vcfScore(ply).value_or(evaluation);
  }
  if (const auto win = vcfScore(ply)) {
    return *win;
  }
  MoveList blocks;
  addBlocks(board_, blocks);
  rateByPatterns(board_, blocks);
  // A four might still save the side to move, and none is tried here.
  Score best = board_.canMakeFour(board_.toMove())
                   ? std::min(evaluator_.evaluate(board_), 0) - margins_.unblockedThree
                   : lossIn(ply + 4);
  for (int index = 0; index < blocks.size() && best < beta; ++index) {
    best = std::max(best, tryMove(blocks.pick(index).cell, std::max(alpha, best), beta,
                                  depth - kPly, ply, 0, true));
  }
  return best;
}

Score Search::scoreInner(Node node) {
  const std::uint64_t hash = board_.hash();
  const auto known = engine_.transpositions.find(hash, node.ply);
  const bool narrow = node.beta - node.alpha == 1;
  if (known && narrow && (known->depth >= node.depth || isDecided(known->score)) &&
      known->settles(node.alpha, node.beta)) {
    return known->score;
  }
  node.evaluation = known ? known->evaluation : evaluator_.evaluate(board_);
  const bool knownIsCloser = known && known->settles(node.evaluation, node.evaluation);
  if (narrow && !isDecided(node.beta)) {
    if (const auto cut = prune(node, knownIsCloser ? known->score : node.evaluation)) {
      return *cut;
    }
  }
  if (const auto win = known ? std::nullopt : vcfScore(node.ply);
      win && (*win >= node.beta || !isWin(node.alpha))) {
    return *win;
  }
  const Cell hashMove = known ? known->move : kNoCell;
  if (hashMove == kNoCell && node.depth >= 4 * kPly) {
    node.depth -= margins_.noHashMoveReduction;
  }
  if (hashMove != kNoCell && isSingular(node, *known)) {
    node.extension = margins_.singularExtension;
  }
  const Score alpha = node.alpha;
  tryMoves(node, hashMove);
  if (node.tried == 0) {
    return node.pressure == Pressure::OpenThree ? lossIn(node.ply + 4) : 0;
  }
  if (!isStopped()) {
    const Bound inside = node.best > alpha ? Bound::Exact : Bound::Upper;
    engine_.transpositions.store(hash, node.ply,
                                 {node.best, node.evaluation, node.bestMove, node.depth,
                                  node.best >= node.beta ? Bound::Lower : inside});
  }
  return node.best;
}

std::optional<Score> Search::prune(const Node& node, Score estimate) {
  if (node.pressure == Pressure::OpenThree || isDecided(estimate)) {
    return std::nullopt;
  }
  if (estimate - margins_.futilityBase - margins_.futilityPerPly * node.depth / kPly >= node.beta) {
    return (estimate + node.beta) / 2;
  }
  if (estimate + margins_.razorBase + margins_.razorPerPly * node.depth / kPly <= node.alpha) {
    return vcfScore(node.ply).value_or(estimate);
  }
  // A stone never harms its owner, so a position that holds after a pass holds after a move.
  if (node.pressure == Pressure::None && estimate >= node.beta && node.depth >= 2 * kPly &&
      board_.recentMove(0) != kNoCell) {
    board_.pass();
    const Score result =
        -score(-node.beta, -node.alpha,
               std::max(node.depth * 3 / 4 - margins_.nullMoveReduction, 0), node.ply + 1);
    board_.undo();
    if (result >= node.beta) {
      return isWin(result) ? node.beta : result;
    }
  }
  return std::nullopt;
}

bool Search::isSingular(const Node& node, const TableEntry& known) {
  if (node.depth < margins_.singularDepth || known.bound == Bound::Upper ||
      known.depth < node.depth - 3 * kPly || isDecided(known.score)) {
    return false;
  }
  const Score bar = known.score - margins_.singularMargin;
  // The stored move counts as tried, and a loss needs no proof here.
  Node others{bar - 1,         bar,     node.depth / 2, node.ply, node.pressure,
              node.evaluation, bar - 1, kNoCell,        1};
  tryRatedMoves(others, known.move);
  return others.best < bar;
}

void Search::tryMoves(Node& node, Cell hashMove) {
  // A clash of hashes could offer any point.
  if (board_.isEmpty(hashMove) && !board_.isForbidden(hashMove) && tryInNode(node, hashMove, 0)) {
    return updateHistory(hashMove, node.depth);
  }
  node.extension = 0;
  tryRatedMoves(node, hashMove);
}

void Search::tryRatedMoves(Node& node, Cell skipped) {
  const Side side = board_.toMove();
  MoveList moves;
  addSensibleMoves(board_, moves);
  evaluator_.rateMoves(board_, moves);
  const Cell counterMove = counterMoves_[side][board_.recentMove(0)];
  for (RatedMove& move : moves) {
    move.rating +=
        history_[side][move.cell] + (move.cell == counterMove ? margins_.counterMoveBonus : 0);
  }
  const int mostMoves = (margins_.movesBase + margins_.movesPerPly * node.depth / kPly) / 16;
  const int widestGap = margins_.gapBase + margins_.gapPerPly * node.depth / kPly;
  const int share = (node.beta - node.alpha > 1 ? margins_.bestLineReduction : 16) *
                    (node.pressure == Pressure::OpenThree ? margins_.pressedReduction : 16) / 16;
  const int deficit = std::clamp(node.alpha - node.evaluation, 0, 3 * kScorePerLogit) *
                      margins_.deficitReduction / kScorePerLogit;
  for (int index = 0; index < moves.size(); ++index) {
    const auto [cell, rating] = moves.pick(index);
    const int gap = moves[0].rating - rating;
    // A loss is claimed only when every move has been tried.
    if (!isLoss(node.best) && (node.tried >= mostMoves || gap > widestGap)) {
      return;
    }
    const int reduction = (reductionFor(node.depth, node.tried, gap) + deficit) * share / 16;
    if (cell != skipped && tryInNode(node, cell, reduction)) {
      updateHistory(cell, node.depth);
      for (int failed = 0; failed < index; ++failed) {
        updateHistory(moves[failed].cell, -node.depth);
      }
      counterMoves_[side][board_.recentMove(0)] = cell;
      return;
    }
  }
}

int Search::costOf(Cell cell, Pressure pressure) const {
  const Threat threat = board_.threatAt(cell, board_.toMove());
  if (threat >= Threat::Four) {
    return margins_.fourCost;
  }
  if (pressure != Pressure::None) {
    return pressure == Pressure::OpenThree ? margins_.blockCost : margins_.parryCost;
  }
  return threat >= Threat::OpenThree ? margins_.threeCost : kPly;
}

bool Search::tryInNode(Node& node, Cell cell, int reduction) {
  const int depth = node.depth - std::max(costOf(cell, node.pressure) - node.extension, 1);
  const Score result =
      tryMove(cell, node.alpha, node.beta, depth, node.ply, reduction, node.tried++ == 0);
  node.best = std::max(node.best, result);
  if (result > node.alpha) {
    if (node.beta - node.alpha > 1) {
      extendLine(node.ply, cell);
    }
    node.alpha = result;
    node.bestMove = cell;
  }
  return result >= node.beta || isStopped();
}

void Search::updateHistory(Cell cell, int bonus) {
  int& history = history_[board_.toMove()][cell];
  const int step = std::clamp(bonus / 2, -margins_.mostHistory / 4, margins_.mostHistory / 4);
  history += step - history * std::abs(step) / margins_.mostHistory;
}

}  // namespace gomoku::engine
