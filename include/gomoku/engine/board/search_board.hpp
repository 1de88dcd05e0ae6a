#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gomoku/engine/board/cell.hpp"
#include "gomoku/engine/board/patterns.hpp"
#include "gomoku/model/rules/position.hpp"

namespace gomoku::engine {

/// The engine's board: what every empty point offers each side, kept up to date move by move.
class SearchBoard {
 public:
  using PointPatterns = std::array<PointPattern, 2>;

  struct PointState {
    /// Four bits for each line: Black's in the low half, White's in the high.
    std::uint32_t shapes = 0;
    PointPatterns patterns;
  };

  /// The first of a turn is its stone's own point.
  struct Change {
    std::uint32_t lineBefore() const { return lineAfter & ~(3U << stoneShift); }

    std::uint16_t cell;
    /// Where the new stone is in the line that joins it to this point.
    std::uint16_t stoneShift;
    std::uint32_t lineAfter;
    PointState before;
    PointPatterns after;
  };

  /// The most turns that may follow the position that the board was made from.
  static constexpr int kMostTurns = 512;

  explicit SearchBoard(const Position& position);
  SearchBoard(const SearchBoard&) = delete;
  SearchBoard& operator=(const SearchBoard&) = delete;

  Rule rule() const { return rule_; }
  int size() const { return rulesBoard_.size(); }
  bool isFull() const { return stoneCount_ == rulesBoard_.pointCount(); }
  const CellSet& stones() const { return stones_; }
  Side toMove() const { return toMove_; }
  bool foulsApplyTo(Side side) const { return blackFoulAt_ != nullptr && side == kBlack; }

  /// Stones and passes so far.
  int turnCount() const { return turnCount_; }
  std::uint64_t hashAfter(int turnCount) const { return turns_[turnCount].hash; }
  std::uint64_t hash() const { return hashAfter(turnCount_) + static_cast<unsigned>(toMove_); }
  std::span<const Change> changesOf(int turn) const {
    return {&changes_[turns_[turn - 1].changesEnd], &changes_[turns_[turn].changesEnd]};
  }

  /// 0 is the last move. kNoCell for a pass, or before the game.
  Cell recentMove(int back) const {
    return back < turnCount_ ? turns_[turnCount_ - back].cell : kNoCell;
  }

  PointPattern patternAt(Cell cell, Side side) const { return points_[cell].patterns[side]; }
  Shape shape(Cell cell, Side side, int line) const {
    return static_cast<Shape>(points_[cell].shapes >> (16 * side + 4 * line) & 15U);
  }

  Shape longestShape(Cell cell, Side side) const {
    return std::max(
        {shape(cell, side, 0), shape(cell, side, 1), shape(cell, side, 2), shape(cell, side, 3)});
  }

  /// Two bits a point (empty, black, white, off the board), from kMargin points before `cell`.
  std::uint32_t lineThrough(Cell cell, int line) const {
    return static_cast<std::uint32_t>(lineAt(cell, line) >>
                                      (2 * (placeOnLine(cell, line) - kMargin)));
  }

  /// Not kept for Threat::None.
  const CellSet& cells(Side side, Threat threat) const {
    return threats_[side][static_cast<std::size_t>(threat)];
  }
  bool has(Side side, Threat threat) const { return !cells(side, threat).empty(); }
  bool canMakeFour(Side side) const {
    return has(side, Threat::Four) || has(side, Threat::FourAndMore) ||
           has(side, Threat::FourThree) || has(side, Threat::OpenFour);
  }

  bool isEmpty(Cell cell) const { return (lineAt(cell, 0) >> (2 * columnOf(cell)) & 3U) == 0; }

  /// To the side to move.
  bool isForbidden(Cell cell) const {
    return patternAt(cell, toMove_).threat() == Threat::MaybeFoul && isFoul(cell);
  }

  /// What would be left of `side`'s threat at `cell` with the other side's stone on `block`.
  Threat threatAfterBlock(Cell cell, Side side, Cell block) const;

  void play(Cell cell);
  void pass();
  void undo();

 private:
  struct Turn {
    Cell cell = kNoCell;
    int changesEnd = 0;
    int newThreatsEnd = 0;
    std::uint64_t hash = 0;
  };

  static int lineIndex(Cell cell, int line) {
    const int column = columnOf(cell);
    const int row = rowOf(cell);
    return std::array{row, column, column - row + kStride, column + row}[line];
  }
  static int placeOnLine(Cell cell, int line) { return line == 1 ? rowOf(cell) : columnOf(cell); }
  std::uint64_t lineAt(Cell cell, int line) const { return lines_[line][lineIndex(cell, line)]; }

  void flipOnLines(Cell cell, unsigned bits);
  PointState withLine(Cell cell, int line, std::uint64_t content) const;
  template <int Reach>
  void updatePoints(Cell stone, Turn& turn);
  void toggleThreats(Cell cell, PointPatterns before, PointPatterns after);
  void toggleThreatsOfTurn();
  bool isFoul(Cell cell) const;

  Rule rule_;
  const ShapeTable& shapeTable_;
  std::array<const PointPattern*, 2> patternTables_;
  FoulFinder blackFoulAt_;
  /// Its stones are kept only where fouls apply, for the rules' own test of a foul.
  Board rulesBoard_;
  Side toMove_ = kBlack;
  int stoneCount_ = 0;
  int turnCount_ = 0;
  CellSet stones_;
  std::array<std::array<std::uint64_t, std::size_t{2} * kStride>, kLines> lines_{};
  std::array<PointState, kCells> points_{};
  std::array<std::array<CellSet, kThreats>, 2> threats_{};
  std::vector<Turn> turns_;
  std::vector<Change> changes_;
  /// The few changes in which a threat has come or gone.
  std::vector<const Change*> newThreats_;
};

}  // namespace gomoku::engine
