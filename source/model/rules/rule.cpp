#include "gomoku/model/rules/rule.hpp"

#include <algorithm>

#include "gomoku/model/ascii.hpp"

namespace gomoku {

// NOLINTBEGIN(readability-redundant-declaration): only where files are compiled in a batch
RuleTraits freestyleRule();
RuleTraits standardRule();
RuleTraits renjuRule();
// NOLINTEND(readability-redundant-declaration)

namespace {

/// A record that names no rule gets the first that fits its moves.
const std::vector<RuleTraits>& ruleTable() {
  static const std::vector table{freestyleRule(), standardRule(), renjuRule()};
  return table;
}

template <typename Test>
std::optional<Rule> firstRuleThat(const Test& test) {
  const auto found =
      std::ranges::find_if(allRules(), [&](Rule rule) { return test(traitsOf(rule)); });
  return found == allRules().end() ? std::nullopt : std::optional(*found);
}

}  // namespace

const std::vector<Rule>& allRules() {
  static const std::vector<Rule> rules = [] {
    std::vector<Rule> rows(ruleTable().size());
    std::ranges::generate(rows, [row = 0]() mutable { return static_cast<Rule>(row++); });
    return rows;
  }();
  return rules;
}

const RuleTraits& traitsOf(Rule rule) {
  return ruleTable()[static_cast<std::size_t>(rule)];
}

std::optional<Rule> ruleWithKeyword(std::string_view keyword) {
  return firstRuleThat([&](const RuleTraits& traits) { return traits.keyword == keyword; });
}

std::optional<Rule> ruleNumbered(std::int64_t gomocupNumber) {
  return firstRuleThat([&](const RuleTraits& traits) {
    return std::ranges::count(traits.gomocupNumbers, gomocupNumber) > 0;
  });
}

std::optional<Rule> ruleCalled(std::string_view name) {
  const std::string key = asciiLower(trimSpace(name));
  if (const auto number = parseInteger(key)) {
    return ruleNumbered(*number);
  }
  const auto isMentioned = [&](std::string_view word) {
    return key.find(word) != std::string::npos;
  };
  const auto rule = firstRuleThat([&](const RuleTraits& traits) {
    return std::ranges::count(traits.aliases, key) > 0 ||
           std::ranges::any_of(traits.mentions, isMentioned);
  });
  return rule ? rule : firstRuleThat([&](const RuleTraits& traits) {
    return std::ranges::any_of(traits.weakMentions, isMentioned);
  });
}

std::vector<Point> forbiddenPoints(const Board& board, Rule rule) {
  const RuleTraits& traits = traitsOf(rule);
  std::vector<Point> points = traits.hasFouls() ? board.points() : std::vector<Point>();
  std::erase_if(points, [&](Point point) {
    return board.at(point) != Stone::None || !traits.blackFoulAt(board, point);
  });
  return points;
}

}  // namespace gomoku
