#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

#include "gomoku/engine/network/evaluator.hpp"
#include "gomoku/engine/network/policy.hpp"
#include "gomoku/engine/search/transposition_table.hpp"

namespace gomoku::engine {

/// Set by another thread to end a search. Apple's library has no std::stop_token.
using StopFlag = std::atomic<bool>;

struct SearchLimits {
  /// A search that only this or the depth ends gives the same move on every machine.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const StopFlag* stop = nullptr;
  int depth = 100;
  /// Each first move gets a bonus of up to this much, drawn from `seed`, so that games vary.
  Score noise = 0;
  std::uint64_t seed = 0;
};

struct SearchResult {
  /// Nothing if the game is over, or the side to move has no legal point.
  std::optional<Point> move;
  Score score = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
};

/// What lasts from one search to the next. One thread uses it at a time.
struct Engine {
  explicit Engine(const Weights& weights = shippedWeights())
      : evaluator(weights), policy(weights) {}

  SearchResult bestMove(const Position& position, const SearchLimits& limits);

  Evaluator evaluator;
  Policy policy;
  TranspositionTable transpositions;
};

}  // namespace gomoku::engine
