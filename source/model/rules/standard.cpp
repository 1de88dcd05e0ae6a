#include "gomoku/model/rules/rule.hpp"
#include "gomoku/model/translatable.hpp"

namespace gomoku {

RuleTraits standardRule() {
  return {
      .keyword = "standard",
      .name = translatable("Standard"),
      .gomocupNumbers = {1},
      .weakMentions = {"standard", "標準", "标准"},
      .summary = translatable("Exactly five in a row wins; six or more do not."),
      .lesson = {translatable("Exactly five in an unbroken line wins, for both sides. An overline, "
                              "six or more, is allowed but wins nothing.")},
      .examples = {{"b2 c3 d4 e5", "c4 d3 e4 f3", "f6", translatable("Five wins")},
                   {"b5 c5 d5 f5 g5", "c4 d4 e6 f3 f6", "e5", translatable("Six does not win")}}};
}

}  // namespace gomoku
