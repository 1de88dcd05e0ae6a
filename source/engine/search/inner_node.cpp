#include <algorithm>
#include <bit>

#include "engine/search/search.hpp"

namespace gomoku::engine {
namespace {

/// Sixteen times the binary logarithm, roughly.
int log2Of(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + (number << 4 >> whole) - 16;
}

/// Widens a margin in a volatile position, and narrows it in a quiet one. `share` says how much:
/// that many sixteenths of the margin for each logit.
Score widened(Score margin, int volatility, int share) {
  constexpr int kUsualVolatility = kVolatilityPerLogit / 2;
  return std::max(
      margin + margin * (volatility - kUsualVolatility) * share / (16 * kVolatilityPerLogit), 0);
}

/// Measures how many moves look about as good as the best: 0 for two such moves, and 16 more each
/// time that their number doubles. Where there are many, each is less likely to matter. The best
/// move must come first.
int policySpread(std::span<const RatedMove> moves) {
  constexpr int kBestWeight = 1 << 12;
  // A move is half as likely as another if its rating is lower by ln 2, or 0.693, logits.
  constexpr int kHalvingGap = kRatingPerLogit * 693 / 1000;
  const int bestRating = moves[0].rating;
  int weights = 0;
  for (const RatedMove& move : moves) {
    const unsigned halvings =
        static_cast<unsigned>(bestRating - move.rating + kHalvingGap / 2) / kHalvingGap;
    weights += kBestWeight >> std::min(halvings, 16U);
  }
  return log2Of(weights) - log2Of(2 * kBestWeight);
}

}  // namespace

Score Search::searchInnerNode(const Request& request) {
  Node node{request};
  TableEntry entry = table_.find(board_.hash(), node.ply);
  // A stored win or loss is a proof, whatever its depth. But a shallow entry does not rule out a
  // quicker win, so only a win that reaches beta, or a loss that stays below it, needs no depth.
  const bool isProved = entry.score >= node.beta ? isWin(entry.score) : isLoss(entry.score);
  if (node.isZeroWindow() && (entry.depth >= node.depth || isProved) &&
      entry.settles(node.alpha, node.beta)) {
    return entry.score;
  }

  node.pressure = pressureOn(board_);
  node.evaluation = evaluations_[node.ply] = correctedEvaluation(entry);
  node.volatility = entry.assessment->volatility;
  node.isImproving = node.ply > 2 && node.evaluation > evaluations_[node.ply - 2];
  std::optional<Score> shortcut = pruneByEvaluation(node, entry);
  if (!shortcut) {
    shortcut = vcfWin(entry, node.ply);
    // When alpha is a win already, the question is how quickly this node wins. A VCF that is too
    // slow for a cutoff does not answer that, so the moves are searched.
    if (shortcut && *shortcut < node.beta && isWin(node.alpha)) {
      shortcut.reset();
    }
  }
  if (shortcut) {
    if (!isStopped()) {
      table_.store(board_.hash(), node.ply, entry);
    }
    return *shortcut;
  }

  if (entry.move == kNoCell && node.depth >= 4 * kPly) {
    node.depth -= margins_.noTableMoveReduction;
  }
  int extension = 0;
  if (const auto other = bestOtherThanTableMove(node, entry)) {
    if (*other < entry.score - margins_.singularMargin) {
      extension = margins_.singularExtension;
    } else if (node.isZeroWindow() && *other >= node.beta && !isDecided(*other)) {
      // Multi-cut: two moves are good enough.
      return *other;
    }
  }
  if (!searchTableMove(node, entry.move, extension)) {
    searchRatedMoves(node, entry.move);
  }
  if (node.movesTried == 0) {
    return node.pressure == Pressure::OpenThree ? lossIn(node.ply + 4) : 0;
  }
  if (!isStopped()) {
    storeResult(node, request.alpha, entry);
  }
  return node.best;
}

/// Reverse futility pruning, razoring and the null move.
std::optional<Score> Search::pruneByEvaluation(const Node& node, TableEntry& entry) {
  const Score estimate = entry.isCloserThan(node.evaluation) ? entry.score : node.evaluation;
  if (!node.isZeroWindow() || node.pressure == Pressure::OpenThree || isDecided(node.beta) ||
      isDecided(estimate)) {
    return std::nullopt;
  }
  const Score futilityMargin = margins_.futilityBase + margins_.futilityPerPly * node.depth / kPly +
                               (node.pressure == Pressure::Fork ? margins_.futilityAtFork : 0) +
                               (node.isImproving ? 0 : margins_.futilityNotImproving);
  if (estimate - widened(futilityMargin, node.volatility, margins_.futilityByVolatility) >=
      node.beta) {
    return (estimate + node.beta) / 2;
  }
  const Score razorMargin = margins_.razorBase + margins_.razorPerPly * node.depth / kPly;
  if (estimate + widened(razorMargin, node.volatility, margins_.razorByVolatility) <= node.alpha) {
    return vcfWin(entry, node.ply).value_or(estimate);
  }
  return estimate >= node.beta ? pruneByNullMove(node) : std::nullopt;
}

/// A stone never harms its owner, so a position that holds after a pass holds after a move.
std::optional<Score> Search::pruneByNullMove(const Node& node) {
  if (node.pressure != Pressure::None || node.depth < margins_.nullMoveDepth ||
      node.evaluation < node.beta + margins_.nullMoveMargin || board_.recentMove(0) == kNoCell) {
    return std::nullopt;
  }
  board_.pass();
  const Score score =
      -search({.alpha = -node.beta,
               .beta = -node.alpha,
               .depth = std::max(node.depth * 3 / 4 - margins_.nullMoveReduction, 0),
               .ply = node.ply + 1});
  board_.undo();
  if (score < node.beta) {
    return std::nullopt;
  }
  return isWin(score) ? node.beta : score;
}

/// The test for a singular extension: a shallow search of whether any other move comes near the
/// table's. Nothing if the node is not worth the test.
std::optional<Score> Search::bestOtherThanTableMove(const Node& node, const TableEntry& entry) {
  if (entry.move == kNoCell || node.depth < margins_.singularDepth || !entry.hasLowerBound() ||
      entry.depth < node.depth - 3 * kPly || std::abs(entry.score) >= kMostEvaluation) {
    return std::nullopt;
  }
  Node others = node;
  others.beta = entry.score - margins_.singularMargin;
  others.alpha = others.beta - 1;
  others.depth = node.depth / 2;
  // The table's move counts as tried, and a loss needs no proof here.
  others.movesTried = 1;
  others.best = others.alpha;
  searchRatedMoves(others, entry.move);
  return others.best;
}

int Search::historyBonusAt(const Node& node) const {
  return node.depth * margins_.historyBonus / kPly;
}

/// True at a cutoff.
bool Search::searchTableMove(Node& node, Cell cell, int extension) {
  // A clash of hashes could offer any point.
  if (!board_.isEmpty(cell) || board_.isForbidden(cell) || !searchMove(node, cell, extension, 0)) {
    return false;
  }
  history_.updateMove(board_, cell, historyBonusAt(node));
  return true;
}

void Search::orderMoves(MoveList& moves) {
  addSensibleMoves(board_, moves);
  evaluator_.rateMoves(board_, moves);
  const Cell counterMove = history_.counterMove(board_);
  for (RatedMove& move : moves) {
    move.rating += history_.ofMove(board_, move.cell) * margins_.mostHistory / History::kLimit +
                   (move.cell == counterMove ? margins_.counterMoveBonus : 0);
  }
}

void Search::searchRatedMoves(Node& node, Cell skipped) {
  MoveList moves;
  orderMoves(moves);
  if (moves.empty()) {
    return;
  }
  // This brings the best move to the front, where policySpread() and the loop expect it.
  moves.pick(0);
  const int deficit = std::clamp(node.alpha - node.evaluation, 0, 3 * kScorePerLogit);
  const int mostMoves = (margins_.movesBase + margins_.movesPerPly * node.depth / kPly) / 16;
  const int mostLosingMoves = mostMoves + margins_.extraLosingMoves;
  const int widestGap = margins_.gapBase + margins_.gapPerPly * node.depth / kPly -
                        deficit * margins_.gapPerDeficit / kScorePerLogit;
  const int sharedReduction = policySpread(moves) * margins_.spreadReduction / 16 +
                              nodeReduction(node) +
                              deficit * margins_.deficitReduction / kScorePerLogit;
  const int share = (node.isZeroWindow() ? 16 : margins_.pvReduction) *
                    (node.pressure == Pressure::OpenThree ? margins_.pressedReduction : 16) / 16;
  for (int index = 0; index < moves.size(); ++index) {
    const auto [cell, rating] = index == 0 ? moves[0] : moves.pick(index);
    const int gap = moves[0].rating - rating;
    if (!isLoss(node.best)) {
      if (node.movesTried >= mostMoves || gap > widestGap) {
        return;
      }
    } else if (node.movesTried >= mostLosingMoves && node.alpha >= -kMostEvaluation) {
      // A loss is claimed only when every move has been tried. This window needs no such proof.
      node.best = -kMostEvaluation;
      return;
    }
    const int reduction =
        (lateMoveReduction(node.depth, node.movesTried, gap) + sharedReduction) * share / 16;
    if (cell != skipped && searchMove(node, cell, 0, reduction)) {
      const int bonus = historyBonusAt(node);
      history_.updateMove(board_, cell, bonus);
      for (int failed = 0; failed < index; ++failed) {
        history_.updateMove(board_, moves[failed].cell, -bonus);
      }
      history_.setCounterMove(board_, cell);
      return;
    }
  }
}

int Search::lateMoveReduction(int depth, int movesBefore, int ratingGap) const {
  const int logDepth = log2Of(depth / kPly + 1);
  const int forLateness = logDepth * log2Of(movesBefore + 1) * margins_.lateReduction / 1024;
  const int perLogit = 16 * margins_.gapReduction + logDepth * margins_.deepGapReduction / 4;
  return margins_.baseReduction + forLateness + ratingGap * perLogit / (16 * kRatingPerLogit);
}

/// The part of a reduction that is the same for all of a node's later moves.
int Search::nodeReduction(const Node& node) const {
  return (node.expectsCutoff ? margins_.cutNodeReduction : 0) +
         (node.isImproving ? 0 : margins_.notImprovingReduction);
}

int Search::depthCostOf(Cell cell, Pressure pressure) const {
  const Threat threat = board_.threatAt(cell, board_.toMove());
  if (threat >= Threat::Four) {
    return margins_.fourCost;
  }
  if (pressure != Pressure::None) {
    return pressure == Pressure::OpenThree ? margins_.blockCost : margins_.parryCost;
  }
  return threat >= Threat::OpenThree ? margins_.threeCost : kPly;
}

/// True at a cutoff, or when the search has been stopped.
bool Search::searchMove(Node& node, Cell cell, int extension, int reduction) {
  Request request = static_cast<const Request&>(node);
  request.depth -= std::max(depthCostOf(cell, node.pressure) - extension, 1);
  const Score score = node.movesTried++ == 0 ? searchFirstMove(cell, request)
                                             : searchLaterMove(cell, request, reduction);
  node.best = std::max(node.best, score);
  if (score > node.alpha) {
    if (!node.isZeroWindow()) {
      extendLine(node.ply, cell);
    }
    node.alpha = score;
    node.bestMove = cell;
  }
  return score >= node.beta || isStopped();
}

void Search::storeResult(const Node& node, Score originalAlpha, TableEntry entry) {
  entry.score = node.best;
  entry.bound = boundOf(node.best, originalAlpha, node.beta);
  entry.depth = node.depth;
  if (node.bestMove != kNoCell) {
    entry.move = node.bestMove;
  }
  table_.store(board_.hash(), node.ply, entry);
  if (entry.isCloserThan(node.evaluation)) {
    const int error =
        std::clamp(node.best - node.evaluation, -2 * kScorePerLogit, 2 * kScorePerLogit);
    history_.updateCorrections(board_, error * node.depth * margins_.correctionBonus / (64 * kPly));
  }
}

}  // namespace gomoku::engine
