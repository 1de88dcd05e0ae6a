#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gomoku/model/rules/board.hpp"
#include "gomoku/model/rules/foul.hpp"

namespace gomoku {

/// A row of the table in rule.cpp. A rule needs a name here only if code singles it out.
enum class Rule : std::uint8_t { Freestyle, Standard, Renju };

/// The foul that a black stone on an empty point would be.
using FoulFinder = std::optional<Foul> (*)(const Board& board, Point point);

/// A diagram for the help, on eight lines: Black tries `move` among these stones.
struct RuleExample {
  const char* black;
  const char* white;
  const char* move;
  const char* caption;
};

/// All that the program knows of a rule. Its `const char*` texts are translatable English.
struct RuleTraits {
  bool hasFouls() const { return blackFoulAt != nullptr; }
  bool overlineWins(Stone stone) const {
    return stone == Stone::Black ? blackOverlineWins : whiteOverlineWins;
  }

  /// For settings and command lines.
  std::string_view keyword;
  /// Also what SGF's RU is given.
  const char* name;
  bool blackOverlineWins = false;
  bool whiteOverlineWins = false;
  FoulFinder blackFoulAt = nullptr;
  std::optional<int> onlySize;
  /// What managers send as `INFO rule`; we send the first.
  std::vector<int> gomocupNumbers;
  /// Records call it by one of these alone, in lower case...
  std::vector<std::string_view> aliases;
  /// ...or by a text that mentions one of these...
  std::vector<std::string_view> mentions;
  /// ...or one of these, unless it mentions another rule, as "standard renju" does.
  std::vector<std::string_view> weakMentions;
  const char* summary;
  std::vector<const char*> lesson;
  std::vector<RuleExample> examples;
};

const std::vector<Rule>& allRules();
const RuleTraits& traitsOf(Rule rule);

std::optional<Rule> ruleWithKeyword(std::string_view keyword);
std::optional<Rule> ruleNumbered(std::int64_t gomocupNumber);

/// The rule meant by an SGF's RU or a tournament's league: "4", "Standard1", "Soosyrv-8". "Gomoku"
/// alone means none, since it is used for both freestyle and Standard.
std::optional<Rule> ruleCalled(std::string_view name);

/// Where Black may not play, in reading order.
std::vector<Point> forbiddenPoints(const Board& board, Rule rule);

}  // namespace gomoku
