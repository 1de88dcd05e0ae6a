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
constexpr int kPassReduction = 48;
constexpr int kGapReduction = 8;
constexpr int kLateReduction = 5;
constexpr int kNoFavouriteReduction = 12;

// Moves are dropped beyond this gap in rating to the likeliest, or beyond this count.
constexpr int kGapBase = 512;
constexpr int kGapPerPly = 128;
constexpr int kMovesBase = 4;
constexpr int kMovesPerPly = 3;

// What experience in this search may add to a move's rating.
constexpr int kMostHistory = 384;
constexpr int kRefutationBonus = 128;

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
  field_.play(cell);
  engine_.transpositions.prefetch(field_.hash());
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
  field_.undo();
  return result;
}

Score Search::score(Score alpha, Score beta, int depth, int ply) {
  if (++nodes_ >= nextCheck_) {
    checkLimits();
  }
  if (const auto result = evidentResult(field_, ply)) {
    return *result;
  }
  if (stopped_ || ply >= kDeepestPly) {
    return engine_.evaluator.evaluate(field_);
  }
  if (const CellSet& fives = field_.cells(otherSide(field_.toMove()), Threat::Five);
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
                    : scoreInner({alpha, beta, depth, ply, pressureOn(field_)});
}

Score Search::scoreLeaf(Score alpha, Score beta, int depth, int ply) {
  if (pressureOn(field_) != Pressure::OpenThree || depth <= -kLeafBlocks * kPly) {
    const Score evaluation = engine_.evaluator.evaluate(field_);
    return evaluation >= beta ? evaluation : winByFours(field_, ply, nodes_).value_or(evaluation);
  }
  if (const auto win = winByFours(field_, ply, nodes_)) {
    return *win;
  }
  MoveList blocks;
  addBlocks(field_, blocks);
  engine_.policy.rate(field_, blocks);
  // A four might still save the side to move, and none is tried here.
  Score best = field_.canMakeFour(field_.toMove())
                   ? std::min(engine_.evaluator.evaluate(field_), 0) - 3 * kScorePerLogit
                   : lossIn(ply + 4);
  for (int index = 0; index < blocks.size() && best < beta; ++index) {
    best = std::max(best, tryMove(blocks.pick(index).cell, std::max(alpha, best), beta,
                                  depth - kPly, ply, 0, true));
  }
  return best;
}

Score Search::scoreInner(Node node) {
  const std::uint64_t hash = field_.hash();
  const auto known = engine_.transpositions.find(hash, node.ply);
  const bool narrow = node.beta - node.alpha == 1;
  if (known && narrow && (known->depth >= node.depth || isDecided(known->score)) &&
      known->settles(node.alpha, node.beta)) {
    return known->score;
  }
  node.evaluation = known ? known->evaluation : engine_.evaluator.evaluate(field_);
  const bool knownIsCloser = known && known->settles(node.evaluation, node.evaluation);
  if (narrow && !isDecided(node.beta)) {
    if (const auto cut = cutEarly(node, knownIsCloser ? known->score : node.evaluation)) {
      return *cut;
    }
  }
  if (const auto win = known ? std::nullopt : winByFours(field_, node.ply, nodes_);
      win && (*win >= node.beta || !isWin(node.alpha))) {
    return *win;
  }
  const Cell favourite = known ? known->move : kNoCell;
  if (favourite == kNoCell && node.depth >= 4 * kPly) {
    node.depth -= kNoFavouriteReduction;
  }
  const Score alpha = node.alpha;
  tryMoves(node, favourite);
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

std::optional<Score> Search::cutEarly(const Node& node, Score estimate) {
  if (node.pressure == Pressure::OpenThree || isDecided(estimate)) {
    return std::nullopt;
  }
  if (estimate - kFutilityBase - kFutilityPerPly * node.depth / kPly >= node.beta) {
    return (estimate + node.beta) / 2;
  }
  if (estimate + kRazorBase + kRazorPerPly * node.depth / kPly <= node.alpha) {
    return winByFours(field_, node.ply, nodes_).value_or(estimate);
  }
  // A stone never harms its owner, so a position that holds after a pass holds after a move.
  if (node.pressure == Pressure::None && estimate >= node.beta && node.depth >= 2 * kPly &&
      field_.recentMove(0) != kNoCell) {
    field_.pass();
    const Score result = -score(-node.beta, -node.alpha,
                                std::max(node.depth * 3 / 4 - kPassReduction, 0), node.ply + 1);
    field_.undo();
    if (result >= node.beta) {
      return isWin(result) ? node.beta : result;
    }
  }
  return std::nullopt;
}

void Search::tryMoves(Node& node, Cell favourite) {
  const Side side = field_.toMove();
  // A clash of hashes could offer any point.
  if (field_.isEmpty(favourite) && !field_.isForbidden(favourite) &&
      tryInNode(node, favourite, 0)) {
    return learn(favourite, node.depth);
  }
  MoveList moves;
  addSensibleMoves(field_, moves);
  engine_.policy.rate(field_, moves);
  const Cell refutation = refutations_[side][field_.recentMove(0)];
  for (RatedMove& move : moves) {
    move.rating += history_[side][move.cell] + (move.cell == refutation ? kRefutationBonus : 0);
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
    if (cell != favourite && tryInNode(node, cell, reductionFor(node.depth, node.tried, gap))) {
      learn(cell, node.depth);
      for (int failed = 0; failed < index; ++failed) {
        learn(moves[failed].cell, -node.depth);
      }
      refutations_[side][field_.recentMove(0)] = cell;
      return;
    }
  }
}

bool Search::tryInNode(Node& node, Cell cell, int reduction) {
  const bool blocks = node.pressure == Pressure::OpenThree &&
                      field_.prospect(cell, field_.toMove()).threat() < Threat::Four;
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

void Search::learn(Cell cell, int bonus) {
  int& history = history_[field_.toMove()][cell];
  const int step = std::clamp(bonus / 2, -kMostHistory / 4, kMostHistory / 4);
  history += step - history * std::abs(step) / kMostHistory;
}

}  // namespace gomoku::engine
