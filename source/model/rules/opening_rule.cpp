#include "gomoku/model/rules/opening_rule.hpp"

#include <algorithm>
#include <cstdlib>

#include "gomoku/model/translatable.hpp"

namespace gomoku {
namespace {

constexpr Turn placeWithin(Stone actor, int width) {
  return {.actor = actor, .area = {width, false}};
}

constexpr Turn placeOutside(Stone actor, int width = 0) {
  return {.actor = actor, .area = {width, true}};
}

constexpr Turn chooseColour(Stone actor, std::optional<ActionKind> thirdChoice = {}) {
  return {.task = Task::ChooseColour, .actor = actor, .thirdChoice = thirdChoice};
}

constexpr Turn declareUpTo(Stone actor, int most) {
  return {.task = Task::Declare, .actor = actor, .count = most};
}

constexpr Turn offerFifths(int count = 0) {
  return {.task = Task::Offer, .actor = Stone::Black, .count = count};
}

const std::vector<OpeningTraits>& openingTable() {
  using enum Stone;
  constexpr Turn kAny = placeOutside(Black);
  constexpr Turn kFirst = placeWithin(Black, 1);
  constexpr Turn kSecond = placeWithin(Black, 3);
  constexpr Turn kThird = placeWithin(Black, 5);
  constexpr Turn kWhites = placeOutside(White);
  constexpr Turn kKeepOne{.task = Task::KeepOffer, .actor = White};
  // Yamaguchi's rule sets no limit, but nobody names more.
  constexpr int kMostOffers = 12;
  static const std::vector<OpeningTraits> table{
      {"free", translatable("Free"), translatable("Every stone may go anywhere."), std::nullopt},
      {"pro",
       translatable("Pro"),
       translatable("Black begins in the centre, and must play its second stone outside the "
                    "central 5×5 square."),
       false,
       {kFirst, kWhites, placeOutside(Black, 5)}},
      {"long-pro",
       translatable("Long Pro"),
       translatable("Black begins in the centre, and must play its second stone outside the "
                    "central 7×7 square."),
       false,
       {kFirst, kWhites, placeOutside(Black, 7)}},
      {"swap",
       translatable("Swap"),
       translatable("One player places three stones, and the other chooses a colour."),
       false,
       {kAny, kAny, kAny, chooseColour(White)}},
      {"swap2",
       translatable("Swap2"),
       translatable("One player places three stones, and the other either chooses a colour or adds "
                    "two stones and hands the choice back."),
       false,
       {kAny, kAny, kAny, chooseColour(White, ActionKind::AddTwo)},
       {kWhites, kWhites, chooseColour(Black)}},
      {"rif",
       translatable("RIF"),
       translatable("After three stones the other player may swap colours, and later White picks "
                    "Black's fifth move from two that Black offers."),
       true,
       {kFirst, kSecond, kThird, chooseColour(White), kWhites, offerFifths(2), kKeepOne}},
      {"yamaguchi",
       translatable("Yamaguchi"),
       translatable("As RIF, but the player who places the first three stones also says how many "
                    "fifth moves Black must offer."),
       true,
       {kFirst, kSecond, kThird, declareUpTo(Black, kMostOffers), chooseColour(White), kWhites,
        offerFifths(), kKeepOne}},
      {"soosyrv-8",
       translatable("Soosyrv-8"),
       translatable("The players may swap colours after the third and the fourth stone, and White "
                    "picks Black's fifth move from up to eight offers."),
       true,
       {kFirst, kSecond, kThird, chooseColour(White), kWhites, declareUpTo(White, 8),
        chooseColour(Black), offerFifths(), kKeepOne}},
      {"taraguchi-10",
       translatable("Taraguchi-10"),
       translatable("The players may swap colours after each of the first five stones, unless "
                    "Black offers ten fifth moves for White to pick from."),
       true,
       {kFirst, chooseColour(White), placeWithin(White, 3), chooseColour(Black), kThird,
        chooseColour(White), placeWithin(White, 7), chooseColour(Black, ActionKind::OfferTen),
        placeWithin(Black, 9), chooseColour(White)},
       {offerFifths(10), kKeepOne}},
  };
  return table;
}

}  // namespace

bool Area::contains(Point point, Point centre) const {
  const auto [columns, rows] = point - centre;
  return (2 * std::max(std::abs(columns), std::abs(rows)) >= width) == isOutside;
}

const OpeningTraits& traitsOf(OpeningRule opening) {
  return openingTable()[static_cast<std::size_t>(opening)];
}

std::vector<OpeningRule> openingRulesFor(Rule rule) {
  const bool hasFouls = traitsOf(rule).hasFouls();
  std::vector<OpeningRule> rules;
  for (std::size_t row = 0; row < openingTable().size(); ++row) {
    if (openingTable()[row].needsFouls.value_or(hasFouls) == hasFouls) {
      rules.push_back(static_cast<OpeningRule>(row));
    }
  }
  return rules;
}

std::optional<OpeningRule> openingRuleWithKeyword(std::string_view keyword) {
  const auto found = std::ranges::find(openingTable(), keyword, &OpeningTraits::keyword);
  return found == openingTable().end()
             ? std::nullopt
             : std::optional(static_cast<OpeningRule>(found - openingTable().begin()));
}

}  // namespace gomoku
