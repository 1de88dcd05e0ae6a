#pragma once

#include "gomoku/controller/session/seats.hpp"
#include "gomoku/controller/settings/settings_store.hpp"
#include "gomoku/model/rules/variant.hpp"

namespace gomoku {

/// The choices of New game. They are the player's, so no record or ending changes them.
struct GameSetup {
  Seats seats() const;

  Variant variant;
  bool againstComputer = false;
  Stone ownColour = Stone::Black;
  ComputerPlayer computer;

  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

/// Nothing if none has been stored. An invalid value gives that choice's default.
std::optional<GameSetup> gameSetupIn(const Settings& settings);

void writeGameSetup(const GameSetup& setup, Settings& settings);

}  // namespace gomoku
