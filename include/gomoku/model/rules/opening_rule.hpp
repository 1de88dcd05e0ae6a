#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gomoku/model/rules/action.hpp"
#include "gomoku/model/rules/rule.hpp"

namespace gomoku {

/// A row of the table in opening_rule.cpp.
enum class OpeningRule : std::uint8_t {
  Free,
  Pro,
  LongPro,
  Swap,
  Swap2,
  Rif,
  Yamaguchi,
  Soosyrv8,
  Taraguchi10,
};

enum class Task : std::uint8_t { Place, ChooseColour, Declare, Offer, KeepOffer };

/// Where a stone may go: in a square about the centre, or outside it.
struct Area {
  bool contains(Point point, Point centre) const;
  bool isWholeBoard() const { return width == 0; }

  int width = 0;
  bool isOutside = true;

  friend bool operator==(const Area&, const Area&) = default;
};

/// One step of an opening.
struct Turn {
  Task task = Task::Place;
  /// The colour that the acting player holds, which need not be that of the stone to be placed.
  Stone actor = Stone::Black;
  Area area = {};
  /// The most that may be declared, or the number of offers where the rule fixes it.
  int count = 0;
  /// A choice besides Keep and Swap.
  std::optional<ActionKind> thirdChoice = {};

  friend bool operator==(const Turn&, const Turn&) = default;
};

/// Its `const char*` texts are translatable English.
struct OpeningTraits {
  /// For settings and records.
  std::string_view keyword;
  const char* name;
  const char* summary;
  /// It goes with Renju alone, or with all other rules. Nothing for either.
  std::optional<bool> needsFouls;
  std::vector<Turn> turns = {};
  /// What the third choice leads to, in place of the rest.
  std::vector<Turn> branch = {};
};

const OpeningTraits& traitsOf(OpeningRule opening);
std::vector<OpeningRule> openingRulesFor(Rule rule);
std::optional<OpeningRule> openingRuleWithKeyword(std::string_view keyword);

}  // namespace gomoku
