#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/board/search_board.hpp"
#include "gomoku/engine/network/weights.hpp"
#include "gomoku/engine/search/score.hpp"

namespace gomoku::engine {

/// Judges a position without search, by a small network over the patterns of all empty points.
class Evaluator {
 public:
  explicit Evaluator(const Weights& weights);

  /// For the side to move. It catches up from the last position on the way that it has seen.
  Score evaluate(const SearchBoard& board);

 private:
  using Sums = std::array<std::int16_t, layout::kWidth>;

  struct Totals {
    std::array<Sums, 2> sides{};
    std::uint64_t hash = 0;
  };

  const Totals& totalsOf(const SearchBoard& board);

  Weights weights_;
  std::vector<Sums> embeddings_;
  /// By the number of turns.
  std::vector<Totals> totals_;
};

}  // namespace gomoku::engine
