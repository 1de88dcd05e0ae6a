#include "gomoku/engine/board/search_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/engine/random.hpp"

namespace gomoku::engine {
namespace {

constexpr int kMostChangesInTurn = 1 + kLines * 2 * kMargin;
constexpr unsigned kOffBoardBits = 3;

constexpr unsigned bitsOf(Side side) {
  return static_cast<unsigned>(side) + 1;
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
      changes_(static_cast<std::size_t>(rulesBoard_.pointCount()) * kMostChangesInTurn + 1) {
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
      setPoint(cell, withLine(points_[cell], line, lineAt(cell, line), placeOnLine(cell, line)));
    }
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

inline SearchBoard::PointState SearchBoard::withLine(PointState state, int line,
                                                     std::uint64_t content, int place) const {
  constexpr std::uint32_t kOneLine = 0x000F000F;
  const unsigned both = shapeTable_.shapes(content >> (2 * (place - shapeTable_.reach())));
  state.shapes = (state.shapes & ~(kOneLine << (4 * line))) | ((both | both << 12U) & kOneLine)
                                                                  << (4 * line);
  state.patterns = {patternTables_[0][state.shapes & 0xFFFFU],
                    patternTables_[1][state.shapes >> 16U]};
  return state;
}

inline void SearchBoard::setPoint(Cell cell, const PointState& state) {
  for (Side side = 0; side < 2; ++side) {
    const Threat before = points_[cell].patterns[side].threat();
    if (const Threat after = state.patterns[side].threat(); after != before) {
      threats_[side][static_cast<std::size_t>(before)].toggle(cell);
      threats_[side][static_cast<std::size_t>(after)].toggle(cell);
    }
  }
  points_[cell] = state;
}

void SearchBoard::play(Cell cell) {
  const Turn& previous = turns_[turnCount_];
  Change* change = &changes_[previous.changesEnd];
  const auto record = [&](Cell changed, const PointState& state, std::uint64_t line, int distance) {
    *change++ = {
        static_cast<std::uint16_t>(changed), static_cast<std::uint16_t>(2 * (kMargin - distance)),
        static_cast<std::uint32_t>(line),    points_[changed].shapes,
        points_[changed].patterns,           state.patterns};
    setPoint(changed, state);
  };
  flipOnLines(cell, bitsOf(toMove_));
  record(cell, {.shapes = points_[cell].shapes}, 0, 0);
  const int reach = shapeTable_.reach();
  const std::uint64_t inReach = 0x5555555555555555U & ((std::uint64_t{4} << (4 * reach)) - 1);
#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    const std::uint64_t content = lineAt(cell, line);
    const int place = placeOnLine(cell, line);
    const std::uint64_t near = content >> (2 * (place - reach));
    for (std::uint64_t empty = ~(near | near >> 1U) & inReach; empty != 0; empty &= empty - 1) {
      const int distance = std::countr_zero(empty) / 2 - reach;
      const Cell neighbour = cell + distance * kLineSteps[line];
      record(neighbour, withLine(points_[neighbour], line, content, place + distance),
             content >> (2 * (place + distance - kMargin)), distance);
    }
  }
  if (blackFoulAt_ != nullptr) {
    rulesBoard_.set(pointOf(cell), toMove_ == kBlack ? Stone::Black : Stone::White);
  }
  stones_.toggle(cell);
  ++stoneCount_;
  turns_[++turnCount_] = {cell, static_cast<int>(change - changes_.data()),
                          previous.hash ^ splitMix(static_cast<unsigned>(2 * cell + toMove_))};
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
    setPoint(change.cell, {change.shapesBefore, change.before});
  }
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
      return withLine(points_[cell], line, content, placeOnLine(cell, line))
          .patterns[side]
          .threat();
    }
  }
  return patternAt(cell, side).threat();
}

bool SearchBoard::isFoul(Cell cell) const {
  return blackFoulAt_(rulesBoard_, pointOf(cell)).has_value();
}

}  // namespace gomoku::engine
