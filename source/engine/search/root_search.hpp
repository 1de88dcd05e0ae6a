#pragma once

#include <vector>

#include "engine/search/search.hpp"

namespace gomoku::engine {

/// Searches the first moves iteration by iteration, and keeps the best at the front.
class RootSearch {
 public:
  /// Requires a move, and the likeliest first.
  RootSearch(Search& search, const std::vector<RatedMove>& moves, const SearchOptions& options);

  /// Takes a proved line as the best, and searches its first move no more.
  void takeAsBest(const Line& proved);

  void searchIteration(int depth);

  std::vector<Line> lines() const;
  const Line& bestLine() const { return moves_[0].line; }

  /// The best few moves after the first that are at most `margin` worse, the better first.
  std::vector<ScoredMove> scoreAlternatives(int depth, Score margin);

  /// There is no choice, or every line is decided.
  bool isSettled() const;

 private:
  struct Move {
    Cell cell;
    int rating;
    Line line;
  };

  int reductionOf(const Move& move, int movesBefore, int depth) const;
  void searchWithAspiration(int first, int depth);
  Score searchMoves(int first, Score alpha, Score beta, int depth);

  Search& search_;
  const SearchOptions& options_;
  std::vector<Move> moves_;
  int topRating_;
  int lineCount_;
  int provedCount_ = 0;
  /// A stop in the first iteration leaves the later lines without a score.
  int scoredCount_ = 1;
};

}  // namespace gomoku::engine
