#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Depths are in sixteenths of a ply.
inline constexpr int kPly = 16;

/// Alpha-beta below the root, for one call of Engine::bestMove.
class Search {
 public:
  Search(Engine& engine, SearchBoard& board, const SearchLimits& limits)
      : engine_(engine), board_(board), limits_(limits) {}

  std::uint64_t nodes() const { return nodes_; }

  /// Once this is true, scores mean nothing.
  bool isStopped() const { return stopped_; }

  /// Plays a move and scores it for its player: first `reduction` less deep and only against
  /// `alpha`, then properly if it proves better. A `first` move is searched properly at once.
  Score tryMove(Cell cell, Score alpha, Score beta, int depth, int ply, int reduction, bool first);

  /// How much less deep a late or unlikely move is searched.
  static int reductionFor(int depth, int index, int ratingGap);

 private:
  struct Node {
    Score alpha;
    Score beta;
    int depth;
    int ply;
    Pressure pressure;
    Score evaluation = 0;
    Score best = -kBeyondScores;
    Cell bestMove = kNoCell;
    int tried = 0;
  };

  Score score(Score alpha, Score beta, int depth, int ply);
  Score scoreLeaf(Score alpha, Score beta, int depth, int ply);
  Score scoreInner(Node node);
  std::optional<Score> prune(const Node& node, Score estimate);
  void tryMoves(Node& node, Cell hashMove);
  bool tryInNode(Node& node, Cell cell, int reduction);
  void updateHistory(Cell cell, int bonus);
  void checkLimits();

  Engine& engine_;
  SearchBoard& board_;
  const SearchLimits& limits_;
  std::uint64_t nodes_ = 0;
  std::uint64_t nextCheck_ = 0;
  bool stopped_ = false;
  /// How each side's moves have fared elsewhere in this search, in the policy's units.
  std::array<std::array<int, kCells>, 2> history_{};
  /// The move that last refuted a move on each point.
  std::array<std::array<Cell, kCells>, 2> counterMoves_{};
};

}  // namespace gomoku::engine
