#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "gomoku/engine/network/evaluator.hpp"
#include "gomoku/engine/search/history.hpp"
#include "gomoku/engine/search/limits.hpp"
#include "gomoku/engine/search/margins.hpp"
#include "gomoku/engine/search/transposition_table.hpp"

namespace gomoku::engine {

inline constexpr int kMostThreads = 64;

/// The play that a search expects after one first move.
struct Line {
  std::vector<Point> moves;
  Score score = 0;
  /// Those that the thread which reports has spent on the first move.
  std::uint64_t nodes = 0;
};

/// What a search knows at the end of an iteration.
struct Analysis {
  /// The best first.
  std::vector<Line> lines;
  int depth = 0;
  /// The longest line tried, in plies.
  int deepestPly = 0;
  std::uint64_t nodes = 0;
};

struct SearchOptions {
  /// Each first move gets a bonus of up to this much, drawn from `seed`, so that games vary.
  Score noise = 0;
  std::uint64_t seed = 0;
  int threads = 1;
  /// How many first moves get an exact score.
  int lines = 1;
  /// The search goes on for this many iterations once every line is decided, since it may find a
  /// quicker win or a longer defence.
  int iterationsAfterResult = 4;
  /// First moves that are not to be chosen. A win that the solver proves may still begin with one.
  std::vector<Point> excluded;
  /// Only so many of the likeliest first moves are searched.
  std::size_t mostFirstMoves = std::numeric_limits<std::size_t>::max();
  /// After the search, the few moves that are at most this much worse than the best are scored too.
  Score alternativeMargin = 0;
  /// Called on the thread that asked for the search.
  std::function<void(const Analysis&)> listener;
};

struct ScoredMove {
  Point point;
  Score score = 0;
};

struct SearchResult {
  /// Nothing if the game is over, if the side to move has no legal point, or if every move that
  /// does not lose at once is excluded.
  std::optional<Point> move;
  Score score = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
  /// There was no choice, so the search ended at once, and its score is only a first impression.
  bool isOnlyMove = false;
  /// The better first. See SearchOptions::alternativeMargin.
  std::vector<ScoredMove> alternatives;
};

/// What lasts from one search to the next. One thread uses it at a time.
struct Engine {
  explicit Engine(const Weights& weights = shippedWeights()) : network(weights) {}

  SearchResult bestMove(const Position& position, const SearchLimits& limits,
                        const SearchOptions& options = {});

  /// Builds a rule's tables now, and not in the time of its first move.
  void prepare(Rule rule);

  /// Forgets every earlier search, and takes the room that one of so many nodes can use.
  void resetFor(std::uint64_t nodes);

  Network network;
  Evaluator evaluator{network};
  Margins margins;
  TranspositionTable transpositions;
  /// One for each thread that has searched.
  std::vector<History> histories;
};

}  // namespace gomoku::engine
