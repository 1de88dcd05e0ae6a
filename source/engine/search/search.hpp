#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Depths are in sixteenths of a ply.
inline constexpr int kPly = 16;

/// Alpha-beta below the root, for one thread and one call of Engine::bestMove.
class Search {
 public:
  Search(Engine& engine, Evaluator& evaluator, SearchBoard& board, NodeCounter& counter)
      : engine_(engine),
        margins_(engine.margins),
        evaluator_(evaluator),
        board_(board),
        counter_(counter) {}

  const Margins& margins() const { return margins_; }
  std::uint64_t nodes() const { return counter_.nodes(); }
  int deepestPly() const { return deepestPly_; }

  /// The play expected from the first move that was last tried.
  std::vector<Point> lineAfter(Cell first) const;

  /// Once this is true, scores mean nothing.
  bool isStopped() const { return counter_.isStopped(); }

  /// Plays a move and scores it for its player: first `reduction` less deep and only against
  /// `alpha`, then properly if it proves better. A `first` move is searched properly at once.
  Score tryMove(Cell cell, Score alpha, Score beta, int depth, int ply, int reduction, bool first);

  /// How much less deep a late or unlikely move is searched.
  int reductionFor(int depth, int index, int ratingGap) const;

 private:
  static constexpr int kDeepestPly = 120;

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
    /// The stored move's extra depth.
    int extension = 0;
  };

  Score score(Score alpha, Score beta, int depth, int ply);
  Score scoreLeaf(Score alpha, Score beta, int depth, int ply);
  Score scoreInner(Node node);
  std::optional<Score> prune(const Node& node, Score estimate);
  bool isSingular(const Node& node, const TableEntry& known);
  void tryMoves(Node& node, Cell hashMove);
  void tryRatedMoves(Node& node, Cell skipped);
  int costOf(Cell cell, Pressure pressure) const;
  bool tryInNode(Node& node, Cell cell, int reduction);
  void updateHistory(Cell cell, int bonus);
  std::optional<Score> vcfScore(int ply);
  void extendLine(int ply, Cell cell);

  Engine& engine_;
  Margins margins_;
  Evaluator& evaluator_;
  SearchBoard& board_;
  NodeCounter& counter_;
  int deepestPly_ = 0;
  /// The best play from each ply on, last move first.
  std::array<std::vector<Cell>, kDeepestPly + 1> lines_;
  /// How each side's moves have fared elsewhere in this search, in the policy's units.
  std::array<std::array<int, kCells>, 2> history_{};
  /// The move that last refuted a move on each point.
  std::array<std::array<Cell, kCells>, 2> counterMoves_{};
};

}  // namespace gomoku::engine
