#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/controller/settings/language.hpp"
#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

enum class BoardStyle : std::uint8_t { Wood, Dark, HighContrast };

/// The defaults are the classic game's behaviour.
struct Preferences {
  /// Empty to follow the system.
  std::optional<Language> language;
  BoardStyle boardStyle = BoardStyle::Wood;
  bool moveNumbers = false;
  bool coordinates = true;
  bool oneClickPlaces = false;
  bool coverDisguisesTitle = false;
  bool resume = true;
  bool sidePaneOpen = false;
  bool sounds = false;
  /// The path of a Gomocup engine, in UTF-8.
  std::string engine;
  bool engineAnalyses = false;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// A missing or unknown value gives that preference's default.
Preferences preferencesIn(const Settings& settings);

/// Writes only what differs, so that another window's other changes survive.
void writeChanges(const Preferences& before, const Preferences& after, Settings& settings);

}  // namespace gomoku
