#include "gomoku/engine/network/evaluator.hpp"

#include <algorithm>

#include "engine/network/kernels.hpp"

namespace gomoku::engine {

const Channels& Evaluator::catchUp(const SearchBoard& board) {
  if (turns_[0].hash != board.hashAfter(0)) {
    tables_ = &network_.tablesFor(board.rule());
    turns_[0].hash = board.hashAfter(0);
    turnCount_ = 0;
  }
  turnCount_ = std::min(turnCount_, board.turnCount());
  while (turns_[turnCount_].hash != board.hashAfter(turnCount_)) {
    --turnCount_;
  }
  for (; versions_.last > turns_[turnCount_].lastVersion; --versions_.last) {
    const auto [cell, previous] = versions_.origins[versions_.last];
    versions_.latest[cell] = previous;
  }
  if (std::ssize(turns_) <= board.turnCount()) {
    turns_.resize(board.turnCount() + 1);
  }
  for (; turnCount_ < board.turnCount(); ++turnCount_) {
    const auto changes = board.changesOf(turnCount_ + 1);
    if (const std::size_t needed = versions_.last + changes.size() + 1;
        versions_.channels.size() < needed) {
      versions_.channels.resize(needed);
      versions_.origins.resize(needed);
    }
    Turn& turn = turns_[turnCount_ + 1];
    turn.sum = turns_[turnCount_].sum;
    kernels::applyChanges(*tables_, changes, versions_, turn.sum);
    turn.hash = board.hashAfter(turnCount_ + 1);
    turn.lastVersion = versions_.last;
  }
  return turns_[turnCount_].sum;
}

Score Evaluator::evaluate(const SearchBoard& board) {
  const Channels& sum = catchUp(board);
  const std::int64_t logit = kernels::value(tables_->heads[board.toMove()], sum);
  return static_cast<Score>(std::clamp<std::int64_t>(
      logit * kScorePerLogit / kWeightOne / kWeightOne, -kMostEvaluation, kMostEvaluation));
}

void Evaluator::refine(const SearchBoard& board, std::span<RatedMove> moves) {
  const Channels& sum = catchUp(board);
  kernels::addRatings(tables_->heads[board.toMove()], sum, pressureOn(board), versions_, moves);
}

}  // namespace gomoku::engine
