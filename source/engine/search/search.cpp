#include "engine/search/search.hpp"

#include <algorithm>
#include <bit>

#include "gomoku/engine/search/tactics.hpp"

namespace gomoku::engine {
namespace {

constexpr int kDeepestPly = 120;

/// The depth that blocking an open three uses up, and how many such blocks a leaf follows.
constexpr int kBlockCost = 8;
constexpr int kLeafBlocks = 2;

// Margins, as scores, beyond which the evaluation alone settles a node.
constexpr Score kFutilityBase = 40;
constexpr Score kFutilityPerPly = 70;
constexpr Score kRazorBase = 200;
constexpr Score kRazorPerPly = 200;

// Depth taken off: after a pass, for an unlikely move, a late one, and a node with no stored move.
constexpr int kNullMoveReduction = 48;
constexpr int kGapReduction = 8;
constexpr int kLateReduction = 5;
constexpr int kNoHashMoveReduction = 12;

// Moves are dropped beyond this gap in rating to the likeliest, or beyond this count.
constexpr int kGapBase = 512;
constexpr int kGapPerPly = 128;
constexpr int kMovesBase = 4;
constexpr int kMovesPerPly = 3;

// What experience in this search may add to a move's rating.
constexpr int kMostHistory = 384;
constexpr int kCounterMoveBonus = 128;

/// Sixteen times the binary logarithm, roughly.
int log2Of(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + (number << 4 >> whole) - 16;
}

}  // namespace

int Search::reductionFor(int depth, int index, int ratingGap) {
  const int late = log2Of(depth / kPly + 1) * log2Of(index + 1) * kLateReduction / 256;
  return late + ratingGap * kGapReduction / kWeightOne;
}

void Search::checkLimits() {
  constexpr std::uint64_t kNodesBetweenChecks = 256;
  nextCheck_ = std::min(nodes_ + kNodesBetweenChecks, limits_.nodes);
  stopped_ = stopped_ || nodes_ >= limits_.nodes || (limits_.stop != nullptr && *limits_.stop) ||
             (limits_.deadline && std::chrono::steady_clock::now() >= *limits_.deadline);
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
  if (++nodes_ >= nextCheck_) {
    checkLimits();
  }
  if (const auto result = staticResult(board_, ply)) {
    return *result;
  }
  if (stopped_ || ply >= kDeepestPly) {
    return engine_.evaluator.evaluate(board_);
  }
  if (const CellSet& fives = board_.cells(otherSide(board_.toMove()), Threat::Five);
      !fives.empty()) {
    return tryMove(fives.first(), alpha, beta, depth, ply, 0, true);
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
  if (pressureOn(board_) != Pressure::OpenThree || depth <= -kLeafBlocks * kPly) {
    const Score evaluation = engine_.evaluator.evaluate(board_);
    return evaluation >= beta ? evaluation : findVcf(board_, ply, nodes_).value_or(evaluation);
  }
  if (const auto win = findVcf(board_, ply, nodes_)) {
    return *win;
  }
  MoveList blocks;
  addBlocks(board_, blocks);
  engine_.policy.rate(board_, blocks);
  // A four might still save the side to move, and none is tried here.
  Score best = board_.canMakeFour(board_.toMove())
                   ? std::min(engine_.evaluator.evaluate(board_), 0) - 3 * kScorePerLogit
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
  node.evaluation = known ? known->evaluation : engine_.evaluator.evaluate(board_);
  const bool knownIsCloser = known && known->settles(node.evaluation, node.evaluation);
  if (narrow && !isDecided(node.beta)) {
    if (const auto cut = prune(node, knownIsCloser ? known->score : node.evaluation)) {
      return *cut;
    }
  }
  if (const auto win = known ? std::nullopt : findVcf(board_, node.ply, nodes_);
      win && (*win >= node.beta || !isWin(node.alpha))) {
    return *win;
  }
  const Cell hashMove = known ? known->move : kNoCell;
  if (hashMove == kNoCell && node.depth >= 4 * kPly) {
    node.depth -= kNoHashMoveReduction;
  }
  const Score alpha = node.alpha;
  tryMoves(node, hashMove);
  if (node.tried == 0) {
    return node.pressure == Pressure::OpenThree ? lossIn(node.ply + 4) : 0;
  }
  if (!stopped_) {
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
  if (estimate - kFutilityBase - kFutilityPerPly * node.depth / kPly >= node.beta) {
    return (estimate + node.beta) / 2;
  }
  if (estimate + kRazorBase + kRazorPerPly * node.depth / kPly <= node.alpha) {
    return findVcf(board_, node.ply, nodes_).value_or(estimate);
  }
  // A stone never harms its owner, so a position that holds after a pass holds after a move.
  if (node.pressure == Pressure::None && estimate >= node.beta && node.depth >= 2 * kPly &&
      board_.recentMove(0) != kNoCell) {
    board_.pass();
    const Score result = -score(-node.beta, -node.alpha,
                                std::max(node.depth * 3 / 4 - kNullMoveReduction, 0), node.ply + 1);
    board_.undo();
    if (result >= node.beta) {
      return isWin(result) ? node.beta : result;
    }
  }
  return std::nullopt;
}

void Search::tryMoves(Node& node, Cell hashMove) {
  const Side side = board_.toMove();
  // A clash of hashes could offer any point.
  if (board_.isEmpty(hashMove) && !board_.isForbidden(hashMove) && tryInNode(node, hashMove, 0)) {
    return updateHistory(hashMove, node.depth);
  }
  MoveList moves;
  addSensibleMoves(board_, moves);
  engine_.policy.rate(board_, moves);
  const Cell counterMove = counterMoves_[side][board_.recentMove(0)];
  for (RatedMove& move : moves) {
    move.rating += history_[side][move.cell] + (move.cell == counterMove ? kCounterMoveBonus : 0);
  }
  const int mostMoves = kMovesBase + kMovesPerPly * node.depth / kPly;
  const int widestGap = kGapBase + kGapPerPly * node.depth / kPly;
  for (int index = 0; index < moves.size(); ++index) {
    const auto [cell, rating] = moves.pick(index);
    const int gap = moves[0].rating - rating;
    // A loss is claimed only when every move has been tried.
    if (!isLoss(node.best) && (node.tried >= mostMoves || gap > widestGap)) {
      return;
    }
    if (cell != hashMove && tryInNode(node, cell, reductionFor(node.depth, node.tried, gap))) {
      updateHistory(cell, node.depth);
      for (int failed = 0; failed < index; ++failed) {
        updateHistory(moves[failed].cell, -node.depth);
      }
      counterMoves_[side][board_.recentMove(0)] = cell;
      return;
    }
  }
}

bool Search::tryInNode(Node& node, Cell cell, int reduction) {
  const bool blocks = node.pressure == Pressure::OpenThree &&
                      board_.patternAt(cell, board_.toMove()).threat() < Threat::Four;
  const Score result =
      tryMove(cell, node.alpha, node.beta, node.depth - (blocks ? kBlockCost : kPly), node.ply,
              reduction, node.tried++ == 0);
  node.best = std::max(node.best, result);
  if (result > node.alpha) {
    node.alpha = result;
    node.bestMove = cell;
  }
  return result >= node.beta || stopped_;
}

void Search::updateHistory(Cell cell, int bonus) {
  int& history = history_[board_.toMove()][cell];
  const int step = std::clamp(bonus / 2, -kMostHistory / 4, kMostHistory / 4);
  history += step - history * std::abs(step) / kMostHistory;
}

}  // namespace gomoku::engine
