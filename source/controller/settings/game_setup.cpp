#include "gomoku/controller/settings/game_setup.hpp"

#include <utf8.h>

#include <algorithm>

#include "gomoku/model/ascii.hpp"

namespace gomoku {
namespace {

void readMatchOptions(const Settings& settings, MatchOptions& options) {
  const auto number = [&](const char* key, int least, int most) {
    return numberIn(settings, key, least, most).value_or(0);
  };
  constexpr int kMostSeconds = TimeControl::kMostSeconds;
  const auto kind = static_cast<ClockKind>(number("new_clock", 0, 3));
  const BySeat<int> seconds{number("new_seconds1", 1, kMostSeconds),
                            number("new_seconds2", 1, kMostSeconds)};
  if (kind != ClockKind::None && seconds[0] > 0 && seconds[1] > 0) {
    options.clock = {kind, seconds,
                     kind == ClockKind::Fischer ? number("new_increment", 0, kMostSeconds) : 0};
  }
  options.games = number("new_games", 0, MatchOptions::kMostGames);
  options.handicap =
      number("new_handicap", -MatchOptions::kMostHandicap, MatchOptions::kMostHandicap);
  options.balances = number("new_balances", 0, 1) == 1;
}

/// Settings that name none, or one that is gone, mean the first of the list.
std::optional<OutsideEngine> lastOutsideOpponentIn(const Settings& settings) {
  const EngineList engines = engineListIn(settings);
  if (const OutsideEngine* const named = engines.named(textIn(settings, "new_engine"))) {
    return *named;
  }
  return engines.entries.empty() ? std::nullopt : std::optional(engines.entries.front());
}

}  // namespace

MatchState GameSetup::match() const {
  MatchState match{.seats = {{.name = names[0], .isWarned = warned == 0U},
                             {.name = names[1], .isWarned = warned == 1U}},
                   .options = options};
  if (againstComputer) {
    match.seats.second = {computer};
    match.seats.firstColour = ownColour;
  }
  if (opening != OpeningRule::Free) {
    match.options.handicap = 0;
    match.options.balances = false;
  }
  return match;
}

std::string playerName(std::string_view typed) {
  std::u32string name = utf8::utf8to32(utf8::replace_invalid(typed));
  std::ranges::replace_if(
      name, [](char32_t each) { return each < ' ' || each == U'\u00A0' || each == U'\u3000'; },
      ' ');
  name.erase(0, name.find_first_not_of(' '));
  return std::string(trimSpace(utf8::utf32to8(name.substr(0, GameSetup::kLongestName))));
}

std::optional<GameSetup> gameSetupIn(const Settings& settings) {
  const auto rule = settings.find("new_rule");
  if (rule == settings.end()) {
    return std::nullopt;
  }
  GameSetup setup;
  const Variant variant{
      ruleWithKeyword(rule->second).value_or(setup.variant.rule),
      numberIn(settings, "new_size", 0, Board::kMaxSize).value_or(setup.variant.size)};
  setup.variant = variant.isOffered() ? variant : setup.variant;
  setup.againstComputer = numberIn(settings, "new_computer", 0, 1) == 1;
  setup.ownColour = numberIn(settings, "new_white", 0, 1) == 1 ? Stone::White : Stone::Black;
  const auto seed = numberIn(settings, "new_seed", 0, engine::kMaxSeed);
  setup.computer = {
      engine::levelNamed(textIn(settings, "new_level")).value_or(setup.computer.level),
      seed.value_or(0), seed.has_value(), numberIn(settings, "new_adapts", 0, 1) == 1};
  if (numberIn(settings, "new_outside", 0, 1) == 1) {
    setup.computer.outside = lastOutsideOpponentIn(settings);
  }
  setup.names = {playerName(textIn(settings, "new_name1")),
                 playerName(textIn(settings, "new_name2"))};
  if (const auto warned = numberIn(settings, "new_warned", 1, 2)) {
    setup.warned = *warned - 1;
  }
  const auto opening = openingRuleWithKeyword(textIn(settings, "new_opening"));
  if (std::ranges::count(openingRulesFor(setup.variant.rule), opening) > 0) {
    setup.opening = *opening;
  }
  readMatchOptions(settings, setup.options);
  return setup;
}

void writeGameSetup(const GameSetup& setup, Settings& settings) {
  settings["new_rule"] = traitsOf(setup.variant.rule).keyword;
  settings["new_size"] = std::to_string(setup.variant.size);
  settings["new_computer"] = setup.againstComputer ? "1" : "0";
  settings["new_white"] = setup.ownColour == Stone::White ? "1" : "0";
  settings["new_level"] = engine::levelName(setup.computer.level);
  settings["new_outside"] = setup.computer.outside ? "1" : "0";
  settings["new_engine"] = setup.computer.outside.value_or(OutsideEngine()).name;
  settings["new_adapts"] = setup.computer.adapts ? "1" : "0";
  settings["new_seed"] = setup.computer.keepsSeed ? std::to_string(setup.computer.seed) : "random";
  settings["new_name1"] = setup.names[0];
  settings["new_name2"] = setup.names[1];
  settings["new_warned"] = std::to_string(setup.warned ? *setup.warned + 1 : 0);
  settings["new_opening"] = traitsOf(setup.opening).keyword;
  const auto& [clock, games, handicap, balances] = setup.options;
  settings["new_clock"] = std::to_string(static_cast<int>(clock.kind));
  settings["new_seconds1"] = std::to_string(clock.seconds[0]);
  settings["new_seconds2"] = std::to_string(clock.seconds[1]);
  settings["new_increment"] = std::to_string(clock.increment);
  settings["new_games"] = std::to_string(games);
  settings["new_handicap"] = std::to_string(handicap);
  settings["new_balances"] = balances ? "1" : "0";
}

}  // namespace gomoku
