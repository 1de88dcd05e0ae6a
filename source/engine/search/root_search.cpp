#include "engine/search/root_search.hpp"

#include <algorithm>

#include "gomoku/engine/random.hpp"

namespace gomoku::engine {
namespace {

Score shifted(Score score, Score by) {
  return isDecided(score) ? score : score + by;
}

}  // namespace

RootSearch::RootSearch(Search& search, const std::vector<RatedMove>& moves,
                       const SearchOptions& options)
    : search_(search),
      options_(options),
      topRating_(moves[0].rating),
      lineCount_(std::min(options.lines, static_cast<int>(moves.size()))) {
  for (const auto [cell, rating] : moves) {
    moves_.push_back({cell, rating, {{pointOf(cell)}}});
  }
}

void RootSearch::takeAsBest(const Line& proved) {
  const Cell cell = cellOf(proved.moves[0]);
  std::erase_if(moves_, [&](const Move& move) { return move.cell == cell; });
  moves_.insert(moves_.begin(), {cell, topRating_, proved});
  provedCount_ = 1;
}

void RootSearch::searchIteration(int depth) {
  for (int first = provedCount_; first < lineCount_ && !search_.isStopped(); ++first) {
    searchWithAspiration(first, depth * kPly);
    if (!search_.isStopped()) {
      scoredCount_ = std::max(scoredCount_, first + 1);
      std::stable_sort(
          moves_.begin() + provedCount_, moves_.begin() + first + 1,
          [](const Move& one, const Move& other) { return one.line.score > other.line.score; });
    }
  }
}

std::vector<Line> RootSearch::lines() const {
  std::vector<Line> lines(scoredCount_);
  std::transform(moves_.begin(), moves_.begin() + scoredCount_, lines.begin(),
                 [](const Move& move) { return move.line; });
  return lines;
}

std::vector<ScoredMove> RootSearch::scoreAlternatives(int depth, Score margin) {
  constexpr std::size_t kMostAlternatives = 4;
  const Score best = moves_[0].line.score;
  std::vector<ScoredMove> alternatives;
  for (int index = 1; index < std::ssize(moves_); ++index) {
    const Move& move = moves_[index];
    const Score alpha =
        alternatives.size() == kMostAlternatives ? alternatives.back().score : best - margin;
    const int reduction = reductionOf(move, index, depth * kPly);
    const Score score = search_.searchLaterMove(
        move.cell, {.alpha = alpha, .beta = best + margin, .depth = (depth - 1) * kPly, .ply = 0},
        reduction);
    if (search_.isStopped()) {
      break;
    }
    if (score > alpha) {
      alternatives.push_back({pointOf(move.cell), score});
      std::ranges::stable_sort(alternatives, std::greater(), &ScoredMove::score);
      alternatives.resize(std::min(alternatives.size(), kMostAlternatives));
    }
  }
  return alternatives;
}

bool RootSearch::isSettled() const {
  return moves_.size() == 1 ||
         std::all_of(moves_.begin(), moves_.begin() + lineCount_,
                     [](const Move& move) { return isDecided(move.line.score); });
}

int RootSearch::reductionOf(const Move& move, int movesBefore, int depth) const {
  return search_.lateMoveReduction(depth, movesBefore, topRating_ - move.rating) *
         search_.margins().rootReduction / 16;
}

void RootSearch::searchWithAspiration(int first, int depth) {
  Score score = moves_[first].line.score;
  Score below = depth > 3 * kPly && !isDecided(score) ? search_.margins().aspirationWindow
                                                      : 2 * kBeyondScores;
  Score above = below;
  while (!search_.isStopped()) {
    const Score alpha = std::max(score - below, -kBeyondScores);
    const Score beta = std::min(score + above, kBeyondScores);
    score = searchMoves(first, alpha, beta, depth);
    if (score > alpha && score < beta) {
      return;
    }
    Score& failed = score <= alpha ? below : above;
    failed = isDecided(score) ? 2 * kBeyondScores : 2 * failed;
  }
}

Score RootSearch::searchMoves(int first, Score alpha, Score beta, int depth) {
  Score best = -kBeyondScores;
  const auto front = moves_.begin() + first;
  for (auto move = front; move != moves_.end() && best < beta; ++move) {
    const auto index = static_cast<int>(move - front);
    const Score bonus =
        isDecided(alpha) && index > 0
            ? 0
            : Random(options_.seed + static_cast<unsigned>(move->cell)).below(options_.noise + 1);
    const int reduction = reductionOf(*move, index, depth);
    const std::uint64_t nodesBefore = search_.nodes();
    const Request request{.alpha = shifted(alpha, -bonus),
                          .beta = shifted(beta, -bonus),
                          .depth = depth - kPly,
                          .ply = 0};
    const Score result =
        shifted(index == 0 ? search_.searchFirstMove(move->cell, request)
                           : search_.searchLaterMove(move->cell, request, reduction),
                bonus);
    move->line.nodes += search_.nodes() - nodesBefore;
    if (search_.isStopped()) {
      break;
    }
    best = std::max(best, result);
    if (result > alpha) {
      alpha = result;
      move->line = {search_.lineAfter(move->cell), result, move->line.nodes};
      std::rotate(front, move, move + 1);
    }
  }
  return best;
}

}  // namespace gomoku::engine
