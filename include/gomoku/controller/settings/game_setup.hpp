#pragma once

#include "gomoku/controller/play/match_state.hpp"
#include "gomoku/controller/settings/settings_store.hpp"
#include "gomoku/model/rules/variant.hpp"

namespace gomoku {

/// The choices of New game. They are the player's, so no record or ending changes them.
struct GameSetup {
  static constexpr int kLongestName = 24;

  MatchState match() const;

  Variant variant;
  bool againstComputer = false;
  Stone ownColour = Stone::Black;
  ComputerPlayer computer;
  BySeat<std::string> names;
  std::optional<SeatIndex> warned;
  OpeningRule opening = OpeningRule::Free;
  MatchOptions options;

  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// One line of valid UTF-8 without spaces round it, cut to the longest name.
std::string playerName(std::string_view typed);

/// Nothing if none has been stored. An invalid value gives that choice's default.
std::optional<GameSetup> gameSetupIn(const Settings& settings);

void writeGameSetup(const GameSetup& setup, Settings& settings);

}  // namespace gomoku
