#include "records/rule_names.hpp"

#include <algorithm>

#include "gomoku/records/text.hpp"

namespace gomoku {

std::optional<Rule> ruleCalled(std::string_view name) {
  const std::string key = asciiLower(trimSpace(name));
  const auto mentions = [&key](std::initializer_list<std::string_view> words) {
    return std::any_of(words.begin(), words.end(), [&key](std::string_view word) {
      return key.find(word) != std::string::npos;
    });
  };
  // The numbers are Gomocup's, and Yixin's 2. Renju comes first for "standard renju".
  if (key == "4" || key == "2" || key == "rif" || key.starts_with("rif ") ||
      mentions({"renju", "soosyrv", "yamaguchi", "taraguchi", "tarannikov", "sakata", "連珠",
                "连珠", "有禁"})) {
    return Rule::Renju;
  }
  if (key == "0" || key == "free" ||
      mentions({"freestyle", "free-style", "free style", "無禁", "无禁", "禁手なし"})) {
    return Rule::Freestyle;
  }
  if (key == "1" || mentions({"standard", "標準", "标准"})) {
    return Rule::Standard;
  }
  // "Gomoku" alone is used for both freestyle and Standard, so the moves must decide.
  return std::nullopt;
}

std::string_view sgfRuleName(Rule rule) {
  constexpr std::array<std::string_view, kRules.size()> kNames{"Freestyle", "Standard", "Renju"};
  return kNames[static_cast<std::size_t>(rule)];
}

}  // namespace gomoku
