#include "gomoku/controller/settings/game_setup.hpp"

namespace gomoku {

Seats GameSetup::seats() const {
  return againstComputer ? Seats{.second = {computer}, .firstColour = ownColour} : Seats();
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
      numberIn(settings, "new_level", 1, engine::kLevelCount).value_or(setup.computer.level),
      seed.value_or(0), seed.has_value()};
  return setup;
}

void writeGameSetup(const GameSetup& setup, Settings& settings) {
  settings["new_rule"] = traitsOf(setup.variant.rule).keyword;
  settings["new_size"] = std::to_string(setup.variant.size);
  settings["new_computer"] = setup.againstComputer ? "1" : "0";
  settings["new_white"] = setup.ownColour == Stone::White ? "1" : "0";
  settings["new_level"] = std::to_string(setup.computer.level);
  settings["new_seed"] = setup.computer.keepsSeed ? std::to_string(setup.computer.seed) : "random";
}

}  // namespace gomoku
