#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Depths are in sixteenths of a ply.
inline constexpr int kPly = 16;

/// What a node is asked: its score within a window, by a search of some depth.
struct Request {
  bool isZeroWindow() const { return beta - alpha == 1; }

  Score alpha;
  Score beta;
  int depth;
  /// The distance from the root.
  int ply;
  /// Whether the node is expected to fail high.
  bool expectsCutoff = false;
};

/// Principal variation search below the root, for one thread and one call of Engine::bestMove.
class Search {
 public:
  Search(Engine& engine, Evaluator& evaluator, History& history, SearchBoard& board,
         NodeCounter& counter)
      : margins_(engine.margins),
        table_(engine.transpositions),
        evaluator_(evaluator),
        history_(history),
        board_(board),
        counter_(counter) {}

  const Margins& margins() const { return margins_; }
  std::uint64_t nodes() const { return counter_.nodes(); }
  int deepestPly() const { return deepestPly_; }

  /// The principal variation of the first move that was last searched.
  std::vector<Point> lineAfter(Cell first) const;

  /// Once this is true, scores mean nothing.
  bool isStopped() const { return counter_.isStopped(); }

  /// These two play a move and score it for its player. `request` is the player's, with the depth
  /// that is left after the move. A later move is first searched with a zero window and `reduction`
  /// less deep, and in full only if it then proves better than alpha.
  Score searchFirstMove(Cell cell, const Request& request);
  Score searchLaterMove(Cell cell, const Request& request, int reduction);

  /// How much less deep a late or unlikely move is searched.
  int lateMoveReduction(int depth, int movesBefore, int ratingGap) const;

 private:
  static constexpr int kDeepestPly = 120;

  /// An inner node while its moves are searched.
  struct Node : Request {
    Pressure pressure = Pressure::None;
    /// The static evaluation, corrected by the history.
    Score evaluation = 0;
    /// Whether that is better than two plies before.
    bool isImproving = false;
    /// How far the network expects a search to move the evaluation.
    int volatility = 0;
    Score best = -kBeyondScores;
    Cell bestMove = kNoCell;
    int movesTried = 0;
  };

  void play(Cell cell);
  Score search(const Request& request);
  Score searchForcedBlock(const Request& request);
  void extendLine(int ply, Cell cell);

  // The leaves, in quiescence.cpp.
  Score searchLeaf(const Request& request);
  Score searchBlocksOfThree(const Request& request, TableEntry& entry);
  Score correctedEvaluation(TableEntry& entry);
  std::optional<Score> vcfWin(TableEntry& entry, int ply);

  // The inner nodes, in inner_node.cpp.
  Score searchInnerNode(const Request& request);
  std::optional<Score> pruneByEvaluation(const Node& node, TableEntry& entry);
  std::optional<Score> pruneByNullMove(const Node& node);
  std::optional<Score> bestOtherThanTableMove(const Node& node, const TableEntry& entry);
  int historyBonusAt(const Node& node) const;
  bool searchTableMove(Node& node, Cell cell, int extension);
  void searchRatedMoves(Node& node, Cell skipped);
  void orderMoves(MoveList& moves);
  int nodeReduction(const Node& node) const;
  int depthCostOf(Cell cell, Pressure pressure) const;
  bool searchMove(Node& node, Cell cell, int extension, int reduction);
  void storeResult(const Node& node, Score originalAlpha, TableEntry entry);

  Margins margins_;
  TranspositionTable& table_;
  Evaluator& evaluator_;
  History& history_;
  SearchBoard& board_;
  NodeCounter& counter_;
  int deepestPly_ = 0;
  /// The best play from each ply on, last move first.
  std::array<std::vector<Cell>, kDeepestPly + 1> lines_;
  /// The evaluation at each ply of the line that is being searched.
  std::array<Score, kDeepestPly + 1> evaluations_{};
};

}  // namespace gomoku::engine
