#include "gomoku/engine/network/evaluator.hpp"

#include <algorithm>
#include <memory>

#include "engine/network/kernels.hpp"
#include "gomoku/engine/network/move_features.hpp"

namespace gomoku::engine {
namespace {

template <typename Item>
void growTo(std::vector<Item>& items, int count) {
  if (std::ssize(items) < count) {
    items.resize(count);
  }
}

}  // namespace

void Evaluator::startFromEmptyBoard(const SearchBoard& board) {
  using layout::kBlockSide;
  tables_ = &network_.tablesFor(board.rule());
  Accumulator& state = accumulator_ = {};
  state.blocksPerSide = board.size() <= Board::kClassicSize ? Accumulator::kFewBlocksPerSide
                                                            : Accumulator::kMostBlocksPerSide;
  state.blocks.resize(state.blockCount());
  const auto empty = std::make_unique<SearchBoard>(Position({board.rule(), board.size()}));
  for (const Point point : Board(board.size()).points()) {
    const Cell cell = cellOf(point);
    state.blockOf[cell] = static_cast<std::uint8_t>(point.row / kBlockSide * state.blocksPerSide +
                                                    point.column / kBlockSide);
    state.latest[cell] = static_cast<std::uint16_t>(state.versions.size());
    state.versions.push_back({.features = featuresAt(*empty, cell, tables_->shapes->nearLookup())});
  }
  state.channels.resize(state.versions.size());
  state.turns[0] = {board.hashAfter(0), static_cast<int>(state.versions.size())};
}

/// Goes back to the last turn that the accumulator's line of play shares with the board's.
inline void Evaluator::rewindToSharedTurn(const SearchBoard& board) {
  Accumulator& state = accumulator_;
  const int versionsEnd = state.turns[state.turnCount].versionsEnd;
  int turn = std::min(state.turnCount, board.turnCount());
  while (state.turns[turn].hash != board.hashAfter(turn)) {
    --turn;
  }
  state.turnCount = turn;
  const Accumulator::Version* const versions = state.versions.data();
  const int kept = state.turns[turn].versionsEnd;
  for (int index = versionsEnd - 1; index >= kept; --index) {
    state.latest[versions[index].cell] = versions[index].previous;
  }
}

inline void Evaluator::addTurn(const SearchBoard& board) {
  Accumulator& state = accumulator_;
  const int turn = ++state.turnCount;
  const int versionsEnd = state.turns[turn - 1].versionsEnd;
  growTo(state.turns, turn + 1);
  growTo(state.blocks, (turn + 1) * state.blockCount());
  growTo(state.versions, versionsEnd + Accumulator::kMostVersionsInTurn);
  growTo(state.channels, versionsEnd + Accumulator::kMostVersionsInTurn);
  state.turns[turn] = {board.hashAfter(turn), versionsEnd};
  kernels::applyTurn(*tables_, board.moveOf(turn), board.linesOf(turn), state);
}

void Evaluator::catchUp(const SearchBoard& board) {
  if (accumulator_.turns[0].hash != board.hashAfter(0)) {
    startFromEmptyBoard(board);
  }
  rewindToSharedTurn(board);
  while (accumulator_.turnCount < board.turnCount()) {
    addTurn(board);
  }
  if (mixedHash_ != board.hash()) {
    mixedHash_ = board.hash();
    kernels::mix(tables_->heads[board.toMove()], pressureOn(board), accumulator_, mixed_);
  }
}

Assessment Evaluator::assess(const SearchBoard& board) {
  catchUp(board);
  constexpr int kLogit = kWeightOne * kWeightOne;
  const auto [value, volatility] = kernels::assess(tables_->heads[board.toMove()], mixed_);
  const auto score = static_cast<Score>(std::int64_t{value} * kScorePerLogit / kLogit);
  return {
      .score = std::clamp(score, -kMostEvaluation, kMostEvaluation),
      .volatility = std::clamp(volatility / (kLogit / kVolatilityPerLogit), 0, kMostVolatility)};
}

void Evaluator::rateMoves(const SearchBoard& board, std::span<RatedMove> moves) {
  static_assert(kRatingPerLogit == kWeightOne);
  catchUp(board);
  const Head& head = tables_->heads[board.toMove()];
  const Pressure pressure = pressureOn(board);
  kernels::rateMoves(head, pressure, accumulator_, mixed_, moves);
  const MoveDescriber describer(board, pressure);
  const auto& weights = head.moveWeights[static_cast<std::size_t>(pressure)];
  for (RatedMove& move : moves) {
    const auto [fromLastMove, fromOwnMove, parry] = describer.describe(move.cell);
    move.rating +=
        layout::kMoveWeightScale * (weights[fromLastMove] + weights[fromOwnMove] + weights[parry]);
  }
}

}  // namespace gomoku::engine
