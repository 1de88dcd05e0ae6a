#include "gomoku/controller/settings/game_presets.hpp"

namespace gomoku {

Preset presetOf(const GameSetup& setup) {
  if (setup.againstComputer) {
    return Preset::Computer;
  }
  if (setup.opening != OpeningRule::Free) {
    return Preset::ClubGame;
  }
  return setup.options.clock.isOn() ? Preset::TimedMatch : Preset::TwoPlayers;
}

GameSetup usualSetup(Preset preset, const BySeat<std::string>& names, engine::Level ladderLevel) {
  GameSetup setup{.computer = {.level = ladderLevel}, .names = names};
  switch (preset) {
    case Preset::TwoPlayers:
      break;
    case Preset::Computer:
      setup.againstComputer = true;
      break;
    case Preset::TimedMatch:
      setup.options = {.clock = {.kind = ClockKind::SuddenDeath, .seconds = {300, 300}},
                       .games = 3};
      break;
    case Preset::ClubGame:
      setup.variant.rule = Rule::Renju;
      setup.opening = OpeningRule::Taraguchi10;
      setup.options.clock = {.kind = ClockKind::Fischer, .seconds = {1800, 1800}, .increment = 5};
      break;
  }
  return setup;
}

bool asksAbout(Preset preset, SetupPart part) {
  using enum SetupPart;
  switch (preset) {
    case Preset::TwoPlayers:
      return part == Names;
    case Preset::Computer:
      return part == Computer;
    case Preset::TimedMatch:
      return part == Names || part == Times || part == Length;
    case Preset::ClubGame:
      break;
  }
  return part == Names || part == Rule || part == Opening || part == Times;
}

bool needsMore(Preset preset, const GameSetup& setup) {
  const GameSetup usual = usualSetup(preset, setup.names, setup.computer.level);
  const auto hides = [preset](SetupPart part, bool differs) {
    return differs && !asksAbout(preset, part);
  };
  const bool givesHelp = setup.options.handicap != 0 || setup.options.balances || setup.warned;
  return hides(SetupPart::Opponent, setup.againstComputer != usual.againstComputer ||
                                        (setup.againstComputer && setup.computer.outside)) ||
         hides(SetupPart::Rule, setup.variant.rule != usual.variant.rule) ||
         hides(SetupPart::Size, setup.variant.size != usual.variant.size) ||
         hides(SetupPart::Opening, setup.opening != usual.opening) ||
         hides(SetupPart::Times, setup.options.clock != usual.options.clock) ||
         hides(SetupPart::Length, setup.options.games != usual.options.games) ||
         hides(SetupPart::Help, givesHelp) ||
         hides(SetupPart::Seed, setup.againstComputer && setup.computer.keepsSeed);
}

}  // namespace gomoku
