#include "gomoku/engine/network/evaluator.hpp"

#include <algorithm>

namespace gomoku::engine {

Evaluator::Evaluator(const Weights& weights)
    : weights_(weights), embeddings_(kPatterns), totals_(kCells + SearchBoard::kMostTurns) {
  for (int number = 0; number < kPatterns; ++number) {
    if (!hasStones(allPatterns()[number])) {
      continue;
    }
    for (const int factor : factorsOf(allPatterns()[number])) {
      for (int index = 0; index < layout::kWidth; ++index) {
        std::int16_t& sum = embeddings_[number][index];
        sum = static_cast<std::int16_t>(
            sum + weights[layout::kEmbedding + factor * layout::kWidth + index]);
      }
    }
  }
}

const Evaluator::Totals& Evaluator::totalsOf(const SearchBoard& board) {
  int known = board.turnCount();
  while (known > 0 && totals_[known].hash != board.hashAfter(known)) {
    --known;
  }
  for (int turn = known + 1; turn <= board.turnCount(); ++turn) {
    std::array<Sums, 2> sides = totals_[turn - 1].sides;
    for (const SearchBoard::Change& change : board.changesOf(turn)) {
      for (Side side = 0; side < 2; ++side) {
        const Sums& gained = embeddings_[change.after[side].index()];
        const Sums& lost = embeddings_[change.before[side].index()];
        // Unrolled, GCC would no longer make vector code of it.
#pragma GCC unroll 1
        for (int index = 0; index < layout::kWidth; ++index) {
          sides[side][index] =
              static_cast<std::int16_t>(sides[side][index] + gained[index] - lost[index]);
        }
      }
    }
    totals_[turn] = {sides, board.hashAfter(turn)};
  }
  return totals_[board.turnCount()];
}

Score Evaluator::evaluate(const SearchBoard& board) {
  using namespace layout;
  const Totals& totals = totalsOf(board);
  std::array<std::int16_t, kInputs> sums{};
  std::ranges::copy(totals.sides[board.toMove()], sums.begin());
  std::ranges::copy(totals.sides[otherSide(board.toMove())], sums.begin() + kWidth);
  const auto dot = [this](const std::array<std::int16_t, kInputs>& values, int start) {
    const std::int16_t* const weights = &weights_[start];
    int sum = 0;
#pragma GCC unroll 1
    for (int index = 0; index < kInputs; ++index) {
      sum += values[index] * weights[index];
    }
    return sum;
  };
  std::array<std::int16_t, kInputs> inputs{};
  for (int index = 0; index < kInputs; ++index) {
    inputs[index] = std::max(static_cast<std::int16_t>(sums[index] + weights_[kInputBias + index]),
                             std::int16_t{0});
  }
  std::int64_t output = dot(sums, kDirectWeights) + weights_[kOutputBias] * kWeightOne;
  for (int unit = 0; unit < kHidden; ++unit) {
    const int level =
        dot(inputs, kHiddenWeights + unit * kInputs) / kWeightOne + weights_[kHiddenBias + unit];
    output += std::int64_t{std::max(level, 0)} * weights_[kOutputWeights + unit];
  }
  return static_cast<Score>(std::clamp<std::int64_t>(
      output * kScorePerLogit / kWeightOne / kWeightOne, -kMostEvaluation, kMostEvaluation));
}

}  // namespace gomoku::engine
