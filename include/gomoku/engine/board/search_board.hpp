#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/board/cell.hpp"
#include "gomoku/engine/board/patterns.hpp"
#include "gomoku/engine/board/star.hpp"
#include "gomoku/engine/random.hpp"
#include "gomoku/model/rules/position.hpp"

namespace gomoku::engine {

/// The engine's board. It keeps each side's threats up to date move by move, and looks weaker
/// shapes up when it is asked for them.
class SearchBoard {
 public:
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

  /// Stones and passes so far. The first turn has the number 1.
  int turnCount() const { return turnCount_; }
  std::uint64_t hashAfter(int turn) const { return turns_[turn].hash; }
  std::uint64_t hash() const { return hashAfter(turnCount_) + static_cast<unsigned>(toMove_); }

  /// What hash() will be once the side to move has played on `cell`.
  std::uint64_t hashAfterMove(Cell cell) const {
    return (hashAfter(turnCount_) ^ keyOf(cell, toMove_)) +
           static_cast<unsigned>(otherSide(toMove_));
  }

  /// The same for all positions in which both sides have the same threats.
  std::uint32_t threatsHash() const { return turns_[turnCount_].threatsHash; }

  /// kNoCell for a pass.
  Cell moveOf(int turn) const { return turns_[turn].cell; }

  /// The lines through a turn's stone, just after it was placed.
  const StarLines& linesOf(int turn) const { return turns_[turn].lines; }

  /// 0 is the last move. kNoCell for a pass, or before the game.
  Cell recentMove(int back) const {
    return back < turnCount_ ? moveOf(turnCount_ - back) : kNoCell;
  }

  Threat threatAt(Cell cell, Side side) const {
    return threatTables_[side][threatShapes_[cell].of(side)];
  }

  /// Whether a stone on an empty point would make a four or more on one of its lines.
  bool makesFour(Cell cell, Side side) const {
    // The shapes from a four up are those with the upper two of their four bits set.
    static_assert(static_cast<int>(Shape::Four) == 0b1100);
    const unsigned shapes = threatShapes_[cell].of(side);
    return (shapes & shapes >> 1U & 0x4444U) != 0;
  }

  Shape shape(Cell cell, Side side, int line) const {
    return static_cast<Shape>(shapeTable_.shapesOf(lineThrough(cell, line)) >> (4 * side) & 15U);
  }

  Shape longestShape(Cell cell, Side side) const {
    return std::max(
        {shape(cell, side, 0), shape(cell, side, 1), shape(cell, side, 2), shape(cell, side, 3)});
  }

  /// The place of an empty point's pattern in allPatterns(). A point that looks forbidden is worth
  /// as little as a dead one, and has its number.
  int patternNumberAt(Cell cell, Side side) const;

  LineBits lineThrough(Cell cell, int line) const {
    return static_cast<LineBits>(lineAt(cell, line) >> (2 * (placeOnLine(cell, line) - kMargin)));
  }

  /// Not kept for Threat::None.
  const CellSet& cells(Side side, Threat threat) const {
    return threats_[side][static_cast<std::size_t>(threat)];
  }
  bool has(Side side, Threat threat) const { return !cells(side, threat).empty(); }
  bool canMakeFour(Side side) const {
    return has(side, Threat::Four) || has(side, Threat::FourThree) || has(side, Threat::OpenFour);
  }

  bool isEmpty(Cell cell) const { return (lineAt(cell, 0) >> (2 * columnOf(cell)) & 3U) == 0; }

  /// To the side to move.
  bool isForbidden(Cell cell) const {
    return cells(toMove_, Threat::MaybeFoul).contains(cell) && isFoul(cell);
  }

  /// What would be left of `side`'s threat at `cell` with the other side's stone on `block`.
  Threat threatAfterBlock(Cell cell, Side side, Cell block) const;

  void play(Cell cell);
  void pass();
  void undo();

 private:
  /// Two bits for each point of each line of the board, by the direction and the line.
  using BoardLines = std::array<std::array<std::uint64_t, std::size_t{2} * kStride>, kLines>;

  struct ShapeChange {
    Cell cell;
    PointShapes before;
  };

  struct ThreatChange {
    Cell cell;
    std::uint8_t side;
    Threat before;
    Threat after;
  };

  struct Turn {
    Cell cell = kNoCell;
    int shapeChangesEnd = 0;
    int threatChangesEnd = 0;
    std::uint32_t threatsHash = 0;
    std::uint64_t hash = 0;
    StarLines lines;
    std::array<std::uint64_t, kLines> threatPointsBefore{};
  };

  static std::uint64_t keyOf(Cell cell, Side side) {
    return splitMix(static_cast<unsigned>(2 * cell + side));
  }
  static int lineIndex(Cell cell, int line) {
    const int column = columnOf(cell);
    const int row = rowOf(cell);
    return std::array{row, column, column - row + kStride, column + row}[line];
  }
  static int placeOnLine(Cell cell, int line) { return line == 1 ? rowOf(cell) : columnOf(cell); }
  std::uint64_t lineAt(Cell cell, int line) const { return lines_[line][lineIndex(cell, line)]; }

  Turn& beginTurn(Cell cell);
  void flipOnLines(Cell cell, unsigned bits);
  void updateThreatShapes(Turn& turn);
  void toggleThreatsOfTurn();
  bool isFoul(Cell cell) const;

  Rule rule_;
  const ShapeTable& shapeTable_;
  std::array<const Threat*, 2> threatTables_;
  std::array<const std::uint16_t*, 2> patternNumberTables_;
  FoulFinder blackFoulAt_;
  /// Its stones are kept only where fouls apply, for the rules' own test of a foul.
  Board rulesBoard_;
  Side toMove_ = kBlack;
  int stoneCount_ = 0;
  int turnCount_ = 0;
  CellSet stones_;
  BoardLines lines_{};
  /// Each empty point's shapes from an open three up. Weaker ones stand as dead.
  std::array<PointShapes, kCells> threatShapes_{};
  /// The points that have such a shape on each line.
  BoardLines threatPoints_{};
  std::array<std::array<CellSet, kThreats>, 2> threats_{};
  std::vector<Turn> turns_;
  std::vector<ShapeChange> shapeChanges_;
  std::vector<ThreatChange> threatChanges_;
};

}  // namespace gomoku::engine
