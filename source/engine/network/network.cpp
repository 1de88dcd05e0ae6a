#include "gomoku/engine/network/network.hpp"

#include <algorithm>

namespace gomoku::engine {
namespace {

Channels sumOfRows(const Weights& weights, const std::vector<RowPair>& rows) {
  using layout::kWidth;
  Channels sum{};
  for (const RowPair& pair : rows) {
    for (Side side = 0; side < 2; ++side) {
      for (int index = 0; index < kWidth; ++index) {
        std::int16_t& value = sum.values[side * kWidth + index];
        value = static_cast<std::int16_t>(value + weights[pair[side] * kWidth + index]);
      }
    }
  }
  return sum;
}

/// Indices are XORed with the two swaps.
template <int Inputs, int Outputs>
void fillMatrix(Matrix<Inputs, Outputs>& matrix, const std::int16_t* weights, int inputSwap,
                int outputSwap) {
  for (int input = 0; input < Inputs; ++input) {
    for (int output = 0; output < Outputs; ++output) {
      matrix.weights[(input / 2 * Outputs + output) * 2 + input % 2] =
          weights[(input ^ inputSwap) * Outputs + (output ^ outputSwap)];
    }
  }
}

template <int Count>
void fillUnits(Units<Count>& units, const std::int16_t* weights, int swap) {
  for (int index = 0; index < Count; ++index) {
    units.values[index] = weights[index ^ swap];
  }
}

void fillHead(Head& head, const Weights& weights, int role, Side toMove) {
  using namespace layout;
  // The weights have the mover's channels first, and the tables Black's.
  const int swap = toMove * kWidth;
  fillMatrix(head.mix, &weights[kMixWeights], swap, 0);
  fillMatrix(head.hidden, &weights[kHiddenWeights], 0, 0);
  fillMatrix(head.query, &weights[kQueryWeights], 0, swap);
  for (int pressure = 0; pressure < kPressures; ++pressure) {
    fillUnits(head.mixBiases[pressure],
              &weights[kMixBiases + (role * kPressures + pressure) * kMixed], 0);
    fillUnits(head.queryBiases[pressure], &weights[kQueryBiases + pressure * kQuery], swap);
    std::copy_n(&weights[kMoveWeights + pressure * kMoveFeatures], kMoveFeatures,
                head.moveWeights[pressure].begin());
  }
  fillUnits(head.hiddenBias, &weights[kHiddenBias], 0);
  fillUnits(head.output, &weights[kOutputWeights], 0);
  fillUnits(head.direct, &weights[kDirectWeights], 0);
  head.outputBias = weights[kOutputBiases + role];
  fillUnits(head.volatilityOfMixed, &weights[kVolatilityOfMixed], 0);
  fillUnits(head.volatilityOfHidden, &weights[kVolatilityOfHidden], 0);
  head.volatilityBias = weights[kVolatilityBias];
}

}  // namespace

const NetworkTables& Network::tablesFor(Rule rule) {
  if (const auto known = tables_.find(rule); known != tables_.end()) {
    return known->second;
  }
  lines_.reserve(kLineFeatures);
  while (lines_.size() < kLineFeatures) {
    lines_.push_back(sumOfRows(weights_, rowsOfLine(static_cast<int>(lines_.size()))));
  }
  NetworkTables& tables = tables_[rule];
  tables.lines = lines_.data();
  tables.shapes = &ShapeTable::of(rule);
  for (Side side = 0; side < 2; ++side) {
    fillHead(tables.heads[side], weights_, roleOf(rule, side), side);
    tables.patternNumbers[side] =
        patternNumberTable(side == kBlack && traitsOf(rule).hasFouls()).data();
    tables.patterns[side].reserve(kPatternFeatures);
    for (int feature = 0; feature < kPatternFeatures; ++feature) {
      tables.patterns[side].push_back(sumOfRows(weights_, rowsOfPattern(feature, rule, side)));
    }
  }
  return tables;
}

}  // namespace gomoku::engine
