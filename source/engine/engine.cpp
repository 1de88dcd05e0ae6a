#include "gomoku/engine/engine.hpp"

#include <algorithm>
#include <memory>

#include "engine/search/root_moves.hpp"
#include "engine/search/search.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::engine {
namespace {

constexpr Score kWindow = 30;

/// In sixteenths of the reduction further down.
constexpr int kRootReduction = 12;

/// Searches the first moves deeper and deeper, and keeps the best at the front.
class RootSearch {
 public:
  RootSearch(Search& search, std::vector<RatedMove> moves, const SearchLimits& limits)
      : search_(search), moves_(std::move(moves)), limits_(limits), topRating_(moves_[0].rating) {}

  SearchResult run() {
    // A few more rounds may find a quicker win or a longer defence.
    int roundsAfterResult = moves_.size() == 1 ? 0 : 4;
    int depth = 0;
    while (depth < limits_.depth && !search_.isStopped()) {
      searchInWindows(++depth * kPly);
      if ((isDecided(score_) || moves_.size() == 1) && roundsAfterResult-- == 0) {
        break;
      }
    }
    return {pointOf(moves_[0].cell), score_, depth, search_.nodes()};
  }

 private:
  void searchInWindows(int depth) {
    Score below = depth > 3 * kPly && !isDecided(score_) ? kWindow : 2 * kBeyondScores;
    Score above = below;
    while (!search_.isStopped()) {
      const Score alpha = std::max(score_ - below, -kBeyondScores);
      const Score beta = std::min(score_ + above, kBeyondScores);
      const Score best = searchMoves(alpha, beta, depth);
      if (search_.isStopped() && best <= alpha) {
        return;
      }
      score_ = best;
      if (best > alpha && best < beta) {
        return;
      }
      Score& failed = best <= alpha ? below : above;
      failed = isDecided(best) ? 2 * kBeyondScores : 2 * failed;
    }
  }

  Score searchMoves(Score alpha, Score beta, int depth) {
    Score best = -kBeyondScores;
    for (auto move = moves_.begin(); move != moves_.end() && best < beta; ++move) {
      const auto index = static_cast<int>(move - moves_.begin());
      const Score bonus = isDecided(alpha) && index > 0 ? 0 : noiseFor(move->cell);
      const int reduction =
          Search::reductionFor(depth, index, topRating_ - move->rating) * kRootReduction / 16;
      Score result = search_.tryMove(move->cell, shifted(alpha, -bonus), shifted(beta, -bonus),
                                     depth - kPly, 0, reduction, index == 0);
      if (search_.isStopped()) {
        break;
      }
      result = shifted(result, bonus);
      best = std::max(best, result);
      if (result > alpha) {
        alpha = result;
        std::rotate(moves_.begin(), move, move + 1);
      }
    }
    return best;
  }

  static Score shifted(Score score, Score by) { return isDecided(score) ? score : score + by; }

  Score noiseFor(Cell cell) const {
    return Random(limits_.seed + static_cast<unsigned>(cell)).below(limits_.noise + 1);
  }

  Search& search_;
  std::vector<RatedMove> moves_;
  const SearchLimits& limits_;
  int topRating_;
  Score score_ = 0;
};

}  // namespace

SearchResult Engine::bestMove(const Position& position, const SearchLimits& limits) {
  if (position.isOver()) {
    return {};
  }
  const auto board = std::make_unique<SearchBoard>(position);
  std::vector<RatedMove> moves = rootMoves(*board, policy);
  if (moves.empty()) {
    return {};
  }
  if (board->has(board->toMove(), Threat::Five)) {
    return {.move = pointOf(moves[0].cell), .score = winIn(1)};
  }
  transpositions.startSearch();
  const auto search = std::make_unique<Search>(*this, *board, limits);
  return RootSearch(*search, std::move(moves), limits).run();
}

}  // namespace gomoku::engine
