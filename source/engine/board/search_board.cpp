#include "gomoku/engine/board/search_board.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/board/star_set.hpp"
#include "gomoku/engine/random.hpp"

namespace gomoku::engine {
namespace {

constexpr int kStarPoints = 1 + kLines * 2 * kMargin;
constexpr unsigned kOffBoardBits = 3;

constexpr unsigned bitsOf(Side side) {
  return static_cast<unsigned>(side) + 1;
}

/// By an entry of a ShapeTable: the same, with each shape below an open three made dead.
constexpr auto kOnlyThreatShapes = [] {
  const auto kept = [](int shape) {
    return shape >= static_cast<int>(Shape::OpenThree) ? shape : 0;
  };
  std::array<std::uint8_t, 256> entries{};
  for (int both = 0; both < 256; ++both) {
    entries[both] = static_cast<std::uint8_t>(kept(both % 16) + 16 * kept(both / 16));
  }
  return entries;
}();

/// A random number for each point and side, from which the hash of the threats is made.
constexpr auto kThreatKeys = [] {
  std::array<std::array<std::uint32_t, 2>, kCells> keys{};
  for (unsigned index = 0; index < 2 * kCells; ++index) {
    keys[index / 2][index % 2] = static_cast<std::uint32_t>(splitMix(index));
  }
  return keys;
}();

/// What a new stone finds on the four points to one side of it, up to the first that is blocked.
struct HalfLine {
  LineMask empty = 0;
  /// The points on both sides that could share a five with the new stone and the nearest of its
  /// colour.
  LineMask nearPartner = 0;
};

constexpr HalfLine halfLineOf(Side side, int direction, LineBits line) {
  HalfLine half;
  for (int distance = direction; distance != 5 * direction; distance += direction) {
    const unsigned content = line >> (2 * (kMargin + distance)) & 3U;
    if (content == 0) {
      half.empty |= lineMaskBetween(distance, distance);
    } else if (content == bitsOf(side)) {
      half.nearPartner |= lineMaskBetween(std::max(distance, 0) - 4, std::min(distance, 0) + 4);
    } else {
      break;
    }
  }
  return half;
}

/// By the side, by the half before the stone or after it, and by the bits of its four points.
constexpr auto kHalvesOfLine = [] {
  std::array<std::array<std::array<HalfLine, 256>, 2>, 2> halves{};
  for (Side side = 0; side < 2; ++side) {
    for (unsigned bits = 0; bits < 256; ++bits) {
      halves[side][0][bits] = halfLineOf(side, -1, bits << 2U);
      halves[side][1][bits] = halfLineOf(side, 1, bits << 12U);
    }
  }
  return halves;
}();

/// A threat takes three stones in one five. These points could be the third beside a new stone.
LineMask possibleNewThreats(LineBits line, Side side) {
  const HalfLine& before = kHalvesOfLine[side][0][line >> 2U & 255U];
  const HalfLine& after = kHalvesOfLine[side][1][line >> 12U & 255U];
  return (before.empty | after.empty) & (before.nearPartner | after.nearPartner);
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : rule_(position.variant().rule),
      shapeTable_(ShapeTable::of(rule_)),
      threatTables_{threatTable(traitsOf(rule_).hasFouls()).data(), threatTable(false).data()},
      patternNumberTables_{patternNumberTable(traitsOf(rule_).hasFouls()).data(),
                           patternNumberTable(false).data()},
      blackFoulAt_(traitsOf(rule_).blackFoulAt),
      rulesBoard_(position.board().size()),
      turns_(position.board().stoneCount() + kMostTurns + 1),
      shapeChanges_(static_cast<std::size_t>(rulesBoard_.pointCount()) * kStarPoints + 1),
      threatChanges_(2 * shapeChanges_.size()) {
  for (auto& parallels : lines_) {
    parallels.fill(~std::uint64_t{0});
  }
  std::vector<Point> order = rulesBoard_.points();
  for (const Point point : order) {
    flipOnLines(cellOf(point), kOffBoardBits);
  }
  turns_[0].hash =
      splitMix(static_cast<unsigned>(size() * 4) + static_cast<unsigned>(rule_) + 2 * kCells);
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
#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    lines_[line][lineIndex(cell, line)] ^= std::uint64_t{bits} << (2 * placeOnLine(cell, line));
  }
}

inline SearchBoard::Turn& SearchBoard::beginTurn(Cell cell) {
  const Turn& previous = turns_[turnCount_];
  Turn& turn = turns_[++turnCount_];
  turn.cell = cell;
  turn.shapeChangesEnd = previous.shapeChangesEnd;
  turn.threatChangesEnd = previous.threatChangesEnd;
  turn.hash = previous.hash;
  turn.threatsHash = previous.threatsHash;
  return turn;
}

inline void SearchBoard::toggleThreatsOfTurn() {
  const int end = turns_[turnCount_].threatChangesEnd;
  for (int index = turns_[turnCount_ - 1].threatChangesEnd; index < end; ++index) {
    const auto [cell, side, before, after] = threatChanges_[index];
    threats_[side][static_cast<std::size_t>(before)].toggle(cell);
    threats_[side][static_cast<std::size_t>(after)].toggle(cell);
  }
}

/// Only the points that had a threat shape, or may have gained one, are looked at.
inline void SearchBoard::updateThreatShapes(Turn& turn) {
  constexpr LineMask kWholeStar = lineMaskBetween(-kMargin, kMargin);
  constexpr LineMask kStone = lineMaskBetween(0, 0);
  const Cell stone = turn.cell;
  StarSet affected;
#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    const int starShift = 2 * (placeOnLine(stone, line) - kMargin);
    turn.lines.bits[line] = std::rotr(lineAt(stone, line), starShift - 2 * kMargin);
    turn.threatPointsBefore[line] = threatPoints_[line][lineIndex(stone, line)];
    const auto oldThreats = static_cast<LineMask>(turn.threatPointsBefore[line] >> starShift);
    affected.add(line, (oldThreats & kWholeStar & ~kStone) |
                           possibleNewThreats(turn.lines.at(line, kMargin), toMove_));
  }

  // Each change is written down, and then kept only if it is one. That takes no branch.
  ShapeChange* shapeChange = &shapeChanges_[turn.shapeChangesEnd];
  ThreatChange* threatChange = &threatChanges_[turn.threatChangesEnd];
  const std::array<const Threat*, 2> threatTables = threatTables_;
  const auto setShapes = [&](Cell cell, PointShapes after) {
    const PointShapes before = std::exchange(threatShapes_[cell], after);
    *shapeChange = {cell, before};
    shapeChange += before != after ? 1 : 0;
    for (std::uint8_t side = 0; side < 2; ++side) {
      const Threat oldThreat = threatTables[side][before.of(side)];
      const Threat newThreat = threatTables[side][after.of(side)];
      *threatChange = {cell, side, oldThreat, newThreat};
      threatChange += oldThreat != newThreat ? 1 : 0;
    }
  };
  setShapes(stone, {});
  std::array<LineMask, kLines> newThreats{};
  const ShapeLookup shapeLookup = shapeTable_.lookup();
  while (!affected.empty()) {
    const StarPoint point = affected.takeFirst();
    const unsigned both = kOnlyThreatShapes[shapeLookup(turn.lines.at(point.line, point.place))];
    const Cell cell = stone + point.offset;
    setShapes(cell, threatShapes_[cell].withLine(point.line, both));
    newThreats[point.line] |= (both != 0 ? 1U : 0U) << (2 * point.place);
  }
  turn.shapeChangesEnd = static_cast<int>(shapeChange - shapeChanges_.data());
  turn.threatChangesEnd = static_cast<int>(threatChange - threatChanges_.data());

#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    const int starShift = 2 * (placeOnLine(stone, line) - kMargin);
    threatPoints_[line][lineIndex(stone, line)] =
        (turn.threatPointsBefore[line] & ~(std::uint64_t{kWholeStar} << starShift)) |
        std::uint64_t{newThreats[line]} << starShift;
  }
}

[[gnu::flatten]] void SearchBoard::play(Cell cell) {
  Turn& turn = beginTurn(cell);
  turn.hash ^= keyOf(cell, toMove_);
  flipOnLines(cell, bitsOf(toMove_));
  updateThreatShapes(turn);
  toggleThreatsOfTurn();
  // The threats' hash is the sum of each threat's number times the key of its point and side.
  for (int index = turns_[turnCount_ - 1].threatChangesEnd; index < turn.threatChangesEnd;
       ++index) {
    const auto [changed, side, before, after] = threatChanges_[index];
    turn.threatsHash +=
        (static_cast<unsigned>(after) - static_cast<unsigned>(before)) * kThreatKeys[changed][side];
  }
  if (blackFoulAt_ != nullptr) {
    rulesBoard_.set(pointOf(cell), toMove_ == kBlack ? Stone::Black : Stone::White);
  }
  stones_.toggle(cell);
  ++stoneCount_;
  toMove_ = otherSide(toMove_);
}

void SearchBoard::pass() {
  beginTurn(kNoCell);
  toMove_ = otherSide(toMove_);
}

void SearchBoard::undo() {
  toMove_ = otherSide(toMove_);
  const Turn& turn = turns_[turnCount_];
  if (const Cell cell = turn.cell; cell != kNoCell) {
    for (int index = turns_[turnCount_ - 1].shapeChangesEnd; index < turn.shapeChangesEnd;
         ++index) {
      threatShapes_[shapeChanges_[index].cell] = shapeChanges_[index].before;
    }
    toggleThreatsOfTurn();
#pragma GCC unroll 4
    for (int line = 0; line < kLines; ++line) {
      threatPoints_[line][lineIndex(cell, line)] = turn.threatPointsBefore[line];
    }
    flipOnLines(cell, bitsOf(toMove_));
    stones_.toggle(cell);
    --stoneCount_;
    if (blackFoulAt_ != nullptr) {
      rulesBoard_.set(pointOf(cell), Stone::None);
    }
  }
  --turnCount_;
}

int SearchBoard::patternNumberAt(Cell cell, Side side) const {
  unsigned shapes = 0;
#pragma GCC unroll 4
  for (int line = 0; line < kLines; ++line) {
    shapes |= static_cast<unsigned>(shape(cell, side, line)) << (4 * line);
  }
  const int number = patternNumberTables_[side][shapes];
  return number == kMaybeFoulPattern ? 0 : number;
}

Threat SearchBoard::threatAfterBlock(Cell cell, Side side, Cell block) const {
  if (cell == block) {
    return Threat::None;
  }
  for (int line = 0; line < kLines; ++line) {
    if (lineIndex(cell, line) == lineIndex(block, line)) {
      const std::uint64_t blocked = lineAt(cell, line) | std::uint64_t{bitsOf(otherSide(side))}
                                                             << (2 * placeOnLine(block, line));
      const unsigned both = shapeTable_.shapesOf(
          static_cast<LineBits>(blocked >> (2 * (placeOnLine(cell, line) - kMargin))));
      return threatTables_[side][threatShapes_[cell].withLine(line, both).of(side)];
    }
  }
  return threatAt(cell, side);
}

bool SearchBoard::isFoul(Cell cell) const {
  return blackFoulAt_(rulesBoard_, pointOf(cell)).has_value();
}

}  // namespace gomoku::engine
