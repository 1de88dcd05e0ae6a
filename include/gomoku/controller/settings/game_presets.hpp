#pragma once

#include <array>
#include <cstdint>

#include "gomoku/controller/settings/game_setup.hpp"

namespace gomoku {

/// The kinds of game on which New game opens.
enum class Preset : std::uint8_t { TwoPlayers, Computer, TimedMatch, ClubGame };

inline constexpr std::array kPresets{Preset::TwoPlayers, Preset::Computer, Preset::TimedMatch,
                                     Preset::ClubGame};

/// The groups of choices in a GameSetup.
enum class SetupPart : std::uint8_t {
  Opponent,
  Names,
  Computer,
  Rule,
  Size,
  Opening,
  Times,
  Length,
  Help,
  Seed
};

/// The preset that these choices come closest to.
Preset presetOf(const GameSetup& setup);

/// The usual choices of a preset, with the players' names from `names`.
GameSetup usualSetup(Preset preset, const BySeat<std::string>& names, engine::Level ladderLevel);

/// Whether the preset asks about a part at once. The others stand under More.
bool asksAbout(Preset preset, SetupPart part);

/// Whether a part under More differs from the preset's usual choice, and so must not be hidden.
bool needsMore(Preset preset, const GameSetup& setup);

}  // namespace gomoku
