#include "gomoku/engine/board/search_board.hpp"

#include <algorithm>
#include <bit>

#include "gomoku/engine/random.hpp"

namespace gomoku::engine {
namespace {

constexpr int kMostChangesInTurn = 1 + kLines * 2 * kMargin;
constexpr unsigned kOffBoardBits = 3;

constexpr unsigned bitsOf(Side side) {
  return static_cast<unsigned>(side) + 1;
}

/// `both` is as ShapeTable::shapes gives it.
SearchBoard::PointState withShapes(std::uint32_t shapes, int line, unsigned both,
                                   std::array<const PointPattern*, 2> patternTables) {
  constexpr std::uint32_t kOneLine = 0x000F000F;
  shapes = (shapes & ~(kOneLine << (4 * line))) | ((both | both << 12U) & kOneLine) << (4 * line);
  return {shapes, {patternTables[0][shapes & 0xFFFFU], patternTables[1][shapes >> 16U]}};
}

bool threatsDiffer(SearchBoard::PointPatterns one, SearchBoard::PointPatterns other) {
  constexpr std::uint32_t kThreatBits = 0x000F000F;
  return ((std::bit_cast<std::uint32_t>(one) ^ std::bit_cast<std::uint32_t>(other)) &
          kThreatBits) != 0;
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : rule_(position.variant().rule),
      shapeTable_(ShapeTable::of(position.variant().rule)),
      patternTables_{patternTable(traitsOf(position.variant().rule).hasFouls()).data(),
                     patternTable(false).data()},
      blackFoulAt_(traitsOf(position.variant().rule).blackFoulAt),
      rulesBoard_(position.board().size()),
      turns_(position.board().stoneCount() + kMostTurns + 1),
      changes_(static_cast<std::size_t>(rulesBoard_.pointCount()) * kMostChangesInTurn + 1),
      newThreats_(changes_.size()) {
  for (auto& parallels : lines_) {
    parallels.fill(~std::uint64_t{0});
  }
  std::vector<Point> order = rulesBoard_.points();
  for (const Point point : order) {
    flipOnLines(cellOf(point), kOffBoardBits);
  }
  for (const Point point : order) {
    const Cell cell = cellOf(point);
    for (int line = 0; line < kLines; ++line) {
      points_[cell] = withLine(cell, line, lineAt(cell, line));
    }
    toggleThreats(cell, {}, points_[cell].patterns);
  }
  turns_[0].hash = splitMix(static_cast<unsigned>(size() * 4) +
                            static_cast<unsigned>(position.variant().rule) + 2 * kCells);
  // The last moves go down last, since the choice of a move looks at them.
  const std::vector<Point>& moves = position.moves();
  for (std::size_t move = std::max<std::size_t>(moves.size(), 2) - 2; move < moves.size(); ++move) {
    std::erase(order, moves[move]);
    order.push_back(moves[move]);
  }
  for (const Point point : order) {
    if (const Stone stone = position.board().at(point); stone != Stone::None) {
      toMove_ = sideOf(stone);
      play(cellOf(point));
    }
  }
  toMove_ = sideOf(position.toMove());
}

inline void SearchBoard::flipOnLines(Cell cell, unsigned bits) {
  for (int line = 0; line < kLines; ++line) {
    lines_[line][lineIndex(cell, line)] ^= std::uint64_t{bits} << (2 * placeOnLine(cell, line));
  }
}

SearchBoard::PointState SearchBoard::withLine(Cell cell, int line, std::uint64_t content) const {
  const int reach = shapeTable_.reach();
  const unsigned both =
      shapeTable_
          .shapes()[ShapeTable::indexOf(content >> (2 * (placeOnLine(cell, line) - reach)), reach)];
  return withShapes(points_[cell].shapes, line, both, patternTables_);
}

inline void SearchBoard::toggleThreats(Cell cell, PointPatterns before, PointPatterns after) {
  for (Side side = 0; side < 2; ++side) {
    if (before[side].threat() != after[side].threat()) {
      threats_[side][static_cast<std::size_t>(before[side].threat())].toggle(cell);
      threats_[side][static_cast<std::size_t>(after[side].threat())].toggle(cell);
    }
  }
}

inline void SearchBoard::toggleThreatsOfTurn() {
  const int end = turns_[turnCount_].newThreatsEnd;
  for (int index = turns_[turnCount_ - 1].newThreatsEnd; index < end; ++index) {
    const Change& change = *newThreats_[index];
    toggleThreats(change.cell, change.before.patterns, change.after);
  }
}

// Unrolled for a known reach, nearly every shift is by a constant.
template <int Reach>
void SearchBoard::updatePoints(Cell stone, Turn& turn) {
  const std::uint8_t* const shapes = shapeTable_.shapes();
  const auto patternTables = patternTables_;
  Change* change = &changes_[turn.changesEnd];
  const Change** newThreat = &newThreats_[turn.newThreatsEnd];
  *change = {.cell = static_cast<std::uint16_t>(stone), .before = points_[stone]};
  points_[stone].patterns = {};
  *newThreat++ = change++;
#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    const std::uint64_t content =
        std::rotr(lineAt(stone, line), 2 * (placeOnLine(stone, line) - 2 * kMargin));
#pragma GCC unroll 11
    for (int distance = -Reach; distance <= Reach; ++distance) {
      const auto around = static_cast<std::uint32_t>(content >> (2 * (distance + kMargin)));
      if (distance == 0 || (around >> (2 * kMargin) & 3U) != 0) {
        continue;
      }
      const Cell cell = stone + distance * kLineSteps[line];
      const PointState before = points_[cell];
      const PointState after = withShapes(
          before.shapes, line,
          shapes[ShapeTable::indexOf(around >> (2 * (kMargin - Reach)), Reach)], patternTables);
      *change = {static_cast<std::uint16_t>(cell),
                 static_cast<std::uint16_t>(2 * (kMargin - distance)), around, before,
                 after.patterns};
      points_[cell] = after;
      *newThreat = change;
      newThreat += threatsDiffer(before.patterns, after.patterns) ? 1 : 0;
      ++change;
    }
  }
  turn.changesEnd = static_cast<int>(change - changes_.data());
  turn.newThreatsEnd = static_cast<int>(newThreat - newThreats_.data());
}

void SearchBoard::play(Cell cell) {
  Turn& turn = turns_[turnCount_ + 1] = turns_[turnCount_];
  ++turnCount_;
  turn.cell = cell;
  turn.hash ^= splitMix(static_cast<unsigned>(2 * cell + toMove_));
  flipOnLines(cell, bitsOf(toMove_));
  if (shapeTable_.reach() == kMargin) {
    updatePoints<kMargin>(cell, turn);
  } else {
    updatePoints<kMargin - 1>(cell, turn);
  }
  toggleThreatsOfTurn();
  if (blackFoulAt_ != nullptr) {
    rulesBoard_.set(pointOf(cell), toMove_ == kBlack ? Stone::Black : Stone::White);
  }
  stones_.toggle(cell);
  ++stoneCount_;
  toMove_ = otherSide(toMove_);
}

void SearchBoard::pass() {
  turns_[turnCount_ + 1] = turns_[turnCount_];
  turns_[++turnCount_].cell = kNoCell;
  toMove_ = otherSide(toMove_);
}

void SearchBoard::undo() {
  toMove_ = otherSide(toMove_);
  for (const Change& change : changesOf(turnCount_)) {
    points_[change.cell] = change.before;
  }
  toggleThreatsOfTurn();
  if (const Cell cell = turns_[turnCount_--].cell; cell != kNoCell) {
    flipOnLines(cell, bitsOf(toMove_));
    stones_.toggle(cell);
    --stoneCount_;
    if (blackFoulAt_ != nullptr) {
      rulesBoard_.set(pointOf(cell), Stone::None);
    }
  }
}

Threat SearchBoard::threatAfterBlock(Cell cell, Side side, Cell block) const {
  if (cell == block) {
    return Threat::None;
  }
  for (int line = 0; line < kLines; ++line) {
    if (lineIndex(cell, line) == lineIndex(block, line)) {
      const std::uint64_t content = lineAt(cell, line) | std::uint64_t{bitsOf(otherSide(side))}
                                                             << (2 * placeOnLine(block, line));
      return withLine(cell, line, content).patterns[side].threat();
    }
  }
  return patternAt(cell, side).threat();
}

bool SearchBoard::isFoul(Cell cell) const {
  return blackFoulAt_(rulesBoard_, pointOf(cell)).has_value();
}

}  // namespace gomoku::engine
