#pragma once

#include <optional>
#include <string>

#include "gomoku/controller/autosave_store.hpp"
#include "gomoku/controller/saved_game.hpp"
#include "gomoku/model/game/game.hpp"

/// The two texts of an autosave; docs/storage.md defines them. `serial` ties a place to its game.
namespace gomoku {

std::string autosavedGame(const Game& game, const GameFacts& facts, int serial);
std::string autosavedPlace(const Game& game, const GameFacts& facts, int serial);

struct Restored {
  SavedGame game;
  int serial = 0;
};

/// Nothing if the game is damaged. A damaged or stale place is passed over.
std::optional<Restored> restoreAutosave(const AutosaveStore::Content& content);

}  // namespace gomoku
