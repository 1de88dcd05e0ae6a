#include "gomoku/model/rules/rule.hpp"
#include "gomoku/model/translatable.hpp"
#include "model/rules/renju_fouls.hpp"

namespace gomoku {

RuleTraits renjuRule() {
  return {
      .keyword = "renju",
      .name = translatable("Renju"),
      .whiteOverlineWins = true,
      .blackFoulAt = renjuFoulAt,
      .onlySize = Board::kClassicSize,
      // 2 is Yixin-Board's. To Piskvork it means a continuous game, which we do not play.
      .gomocupNumbers = {4, 2, 5},
      .aliases = {"rif"},
      .mentions = {"renju", "rif ", "soosyrv", "yamaguchi", "taraguchi", "tarannikov", "sakata",
                   "連珠", "连珠", "有禁"},
      .summary = translatable("Five in a row wins, but Black may not make two open threes, two "
                              "fours or six in a row with one stone."),
      .lesson =
          {translatable("White wins with five or more. Black wins with exactly five, and may not "
                        "make an overline, two fours or two threes with one stone. Such points are "
                        "marked with a cross."),
           translatable(
               "A four is one stone short of five. A three is one stone short of a four that is "
               "open at both ends, and counts only if that stone would itself be allowed."),
           translatable("A stone that makes five wins, whatever else it makes. If Black has no "
                        "legal point left, the game is drawn.")},
      .examples = {{"c5 d5 e3 e4", "d4", "e5", translatable("Double three")},
                   {"b5 c5 d5 e2 e3 e4", "a5 e1", "e5", translatable("Double four")},
                   {"b5 c5 d5 f5 g5", "d4", "e5", translatable("Overline")},
                   {"c5 d5 e3 e4", "b5 d4", "e5", translatable("Allowed: one is blocked")}}};
}

}  // namespace gomoku
