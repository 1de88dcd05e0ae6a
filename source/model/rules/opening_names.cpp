#include "gomoku/model/rules/opening_names.hpp"

#include "gomoku/model/rules/symmetry.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

constexpr std::array<NamedOpening, 26> kNamedOpenings{{
    {"D1", translatable("Kansei"), "h10"},   {"D2", translatable("Keigetsu"), "i10"},
    {"D3", translatable("Sosei"), "j10"},    {"D4", translatable("Kagetsu"), "i9"},
    {"D5", translatable("Zangetsu"), "j9"},  {"D6", translatable("Ugetsu"), "i8"},
    {"D7", translatable("Kinsei"), "j8"},    {"D8", translatable("Shogetsu"), "h7"},
    {"D9", translatable("Kyugetsu"), "i7"},  {"D10", translatable("Shingetsu"), "j7"},
    {"D11", translatable("Zuisei"), "h6"},   {"D12", translatable("Sangetsu"), "i6"},
    {"D13", translatable("Yusei"), "j6"},    {"I1", translatable("Chosei"), "j10"},
    {"I2", translatable("Kyogetsu"), "j9"},  {"I3", translatable("Kosei"), "j8"},
    {"I4", translatable("Suigetsu"), "j7"},  {"I5", translatable("Ryusei"), "j6"},
    {"I6", translatable("Ungetsu"), "i8"},   {"I7", translatable("Hogetsu"), "i7"},
    {"I8", translatable("Rangetsu"), "i6"},  {"I9", translatable("Gingetsu"), "h7"},
    {"I10", translatable("Myojo"), "h6"},    {"I11", translatable("Shagetsu"), "g7"},
    {"I12", translatable("Meigetsu"), "g6"}, {"I13", translatable("Suisei"), "f6"},
}};

}  // namespace

std::span<const NamedOpening> namedOpenings() {
  return kNamedOpenings;
}

const NamedOpening* openingOf(std::span<const Point> moves, int size) {
  constexpr Point kH8{7, 7};
  if (moves.size() < 3 || moves[0] != Point{size / 2, size / 2}) {
    return nullptr;
  }
  for (const NamedOpening& opening : kNamedOpenings) {
    const Step second{opening.code.starts_with('D') ? 0 : 1, 1};
    const Step third = *parsePoint(opening.third) - kH8;
    for (const Symmetry symmetry : kSymmetries) {
      if (moves[1] - moves[0] == symmetry(second) && moves[2] - moves[0] == symmetry(third)) {
        return &opening;
      }
    }
  }
  return nullptr;
}

const NamedOpening* openingOf(const Position& position) {
  const Board& board = position.board();
  const std::vector<Point>& moves = position.moves();
  const bool isPlain = moves.size() >= 3 && board.stoneCount() == position.moveCount() &&
                       board.at(moves[0]) == Stone::Black && board.at(moves[1]) == Stone::White &&
                       board.at(moves[2]) == Stone::Black;
  return isPlain ? openingOf(moves, board.size()) : nullptr;
}

}  // namespace gomoku
