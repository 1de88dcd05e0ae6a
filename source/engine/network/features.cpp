#include "gomoku/engine/network/features.hpp"

namespace gomoku::engine {
namespace {

/// Two bits a point, the nearest lowest: empty, the viewer's, the opponent's, or off the board.
unsigned halfLineSeenBy(Side viewer, int number) {
  unsigned bits = 0;
  for (int distance = 0; distance < 4; ++distance) {
    int content = number == 0 ? 3 : (number - 1) % 3;
    if (viewer != kBlack && (content == 1 || content == 2)) {
      content = 3 - content;
    }
    bits |= static_cast<unsigned>(content) << (2 * distance);
    number = (number - 1) / 3;
  }
  return bits;
}

}  // namespace

int roleOf(Rule rule, Side side) {
  if (traitsOf(rule).hasFouls()) {
    return 2 + side;
  }
  return traitsOf(rule).blackOverlineWins ? 0 : 1;
}

std::vector<RowPair> rowsOfPattern(int feature, Rule rule, Side owner) {
  using namespace layout;
  const int ofRole = kFactors + roleOf(rule, owner) * kRoleFactors;
  std::vector<int> factors;
  if (feature == kMaybeFoulPattern) {
    factors = {ofRole + kShapePairs};
  } else if (const Pattern& pattern = allPatterns()[feature]; pattern[0] > Shape::OpenOne) {
    factors = factorsOf(pattern);
    factors.push_back(ofRole + pairNumber(pattern[0], pattern[1]));
  }
  std::vector<RowPair> rows(factors.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    rows[index][owner] = kOwnPatternRows + factors[index];
    rows[index][otherSide(owner)] = kOpponentPatternRows + factors[index];
  }
  return rows;
}

std::vector<RowPair> rowsOfLine(int feature) {
  std::vector<RowPair> rows(4);
  for (Side viewer = 0; viewer < 2; ++viewer) {
    const std::array halves{halfLineSeenBy(viewer, feature / kHalfLines),
                            halfLineSeenBy(viewer, feature % kHalfLines)};
    const unsigned both = halves[0] << 8U | halves[1];
    if (((both ^ both >> 1U) & 0x5555U) == 0) {
      return {};
    }
    for (std::size_t half = 0; half < 2; ++half) {
      const unsigned ahead = halves[half];
      const unsigned behind = halves[1 - half];
      rows[half][viewer] = layout::kLineRows + static_cast<int>(ahead << 2U | (behind & 3U));
      rows[2 + half][viewer] = layout::kLineRows + layout::kStretches +
                               static_cast<int>((ahead & 63U) << 4U | (behind & 15U));
    }
  }
  return rows;
}

}  // namespace gomoku::engine
