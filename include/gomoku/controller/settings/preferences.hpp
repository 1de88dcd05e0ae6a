#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/controller/settings/engine_list.hpp"
#include "gomoku/controller/settings/language.hpp"
#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

enum class BoardStyle : std::uint8_t { Wood, Dark, HighContrast };

/// The defaults are the classic game's behaviour.
struct Preferences {
  static constexpr int kMostPaneWidening = 4000;
  static constexpr int kMostAnalysisLines = 10;

  /// Empty to follow the system.
  std::optional<Language> language;
  BoardStyle boardStyle = BoardStyle::Wood;
  bool moveNumbers = false;
  bool coordinates = true;
  bool oneClickPlaces = false;
  /// The window has offered placing with one click, which it does only once.
  bool oneClickWasOffered = false;
  bool coverDisguisesTitle = false;
  bool resume = true;
  /// The side pane has the list of moves, in every activity.
  bool moveListOpen = false;
  /// How much wider the player has dragged the side pane than the room that the board leaves, in
  /// device-independent pixels.
  int paneWidening = 0;
  bool sounds = false;
  EngineList engines;
  /// How many lines the live analysis gives.
  int analysisLines = 3;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// A missing or unknown value gives that preference's default.
Preferences preferencesIn(const Settings& settings);

/// Writes only what differs, so that another window's other changes survive.
void writeChanges(const Preferences& before, const Preferences& after, Settings& settings);

}  // namespace gomoku
