#include "engine/search/line_extension.hpp"

#include "gomoku/engine/solver/solver.hpp"

namespace gomoku::engine {
namespace {

/// Plays a line's moves on the board, and takes them back at the end.
class LineExtender {
 public:
  LineExtender(Line& line, SearchBoard& board) : line_(line), board_(board) {
    for (const Point point : line.moves) {
      play(cellOf(point));
    }
  }

  LineExtender(const LineExtender&) = delete;
  LineExtender& operator=(const LineExtender&) = delete;

  ~LineExtender() {
    for (; movesPlayed_ > 0; --movesPlayed_) {
      board_.undo();
    }
  }

  void addTableMoves(const TranspositionTable& table) {
    // The table's moves further on come from searches too shallow to show.
    constexpr int kLongestLine = 10;
    while (movesPlayed_ < kLongestLine) {
      if (!add(forcedBlock().value_or(table.find(board_.hash(), movesPlayed_).move))) {
        return;
      }
    }
  }

  void addWinningFours() {
    constexpr std::uint64_t kMostNodes = 2'000;
    // A loser who is to move must first block a four. Any other move of the loser's is not known.
    const bool loserMoves = isWin(line_.score) == (movesPlayed_ % 2 == 1);
    if (isOver_ || (loserMoves && !add(forcedBlock().value_or(kNoCell)))) {
      return;
    }
    NodeCounter counter({.nodes = kMostNodes});
    if (const std::vector<Point> fours = shortestVcf(board_, counter);
        movesPlayed_ + std::ssize(fours) <= pliesToFive(line_.score)) {
      line_.moves.insert(line_.moves.end(), fours.begin(), fours.end());
    }
  }

 private:
  std::optional<Cell> forcedBlock() const {
    const CellSet& fives = board_.cells(otherSide(board_.toMove()), Threat::Five);
    return fives.empty() ? std::nullopt : std::optional(fives.first());
  }

  /// A five or a foul ends the game, and stays off the board.
  void play(Cell cell) {
    isOver_ = isOver_ || board_.threatAt(cell, board_.toMove()) == Threat::Five ||
              board_.isForbidden(cell);
    if (!isOver_) {
      board_.play(cell);
      ++movesPlayed_;
    }
  }

  /// False if the move cannot be played.
  bool add(Cell cell) {
    if (isOver_ || !board_.isEmpty(cell) || board_.isForbidden(cell)) {
      return false;
    }
    line_.moves.push_back(pointOf(cell));
    play(cell);
    return true;
  }

  Line& line_;
  SearchBoard& board_;
  int movesPlayed_ = 0;
  bool isOver_ = false;
};

}  // namespace

void extendByKnownPlay(Line& line, SearchBoard& board, const TranspositionTable& table) {
  LineExtender extender(line, board);
  if (isDecided(line.score)) {
    extender.addWinningFours();
  } else {
    extender.addTableMoves(table);
  }
}

}  // namespace gomoku::engine
