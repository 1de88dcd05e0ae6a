#include "gomoku/model/rules/rule.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {

RuleTraits freestyleRule() {
  return {.keyword = "freestyle",
          .name = translatable("Freestyle"),
          .blackOverlineWins = true,
          .whiteOverlineWins = true,
          .gomocupNumbers = {0},
          .aliases = {"free"},
          .mentions = {"freestyle", "free-style", "free style", "無禁", "无禁", "禁手なし"},
          .summary = translatable("Five or more in a row win."),
          .lesson = {translatable("Five or more in an unbroken line win, for both sides, and any "
                                  "empty point may be played. This is the classic game.")},
          .examples = {{"b2 c3 d4 e5", "c4 d3 e4 f3", "f6", translatable("Five wins")},
                       {"b5 c5 d5 f5 g5", "c4 d4 e6 f3 f6", "e5", translatable("Six wins too")}}};
}

}  // namespace gomoku
