#pragma once

#include <string>
#include <vector>

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// A Gomocup engine of the player's own. All three are UTF-8.
struct OutsideEngine {
  /// No two entries of the list have the same.
  std::string name;
  std::string program;
  /// As they would be typed on a command line.
  std::string arguments;

  friend bool operator==(const OutsideEngine&, const OutsideEngine&) = default;
};

/// The entry for a program of which only the path is known. It is named after its file.
OutsideEngine engineAt(const std::string& program);

struct EngineList {
  /// Null if there is none of that name.
  const OutsideEngine* named(const std::string& name) const;

  /// A game remembers its engine, but follows a correction of the entry that has its name.
  OutsideEngine currentEntryFor(const OutsideEngine& remembered) const;

  std::vector<OutsideEngine> entries;
  /// The name of the one that does the live analysis. Empty for our own engine.
  std::string analyst;

  friend bool operator==(const EngineList&, const EngineList&) = default;
};

/// Settings that have no list yet may name one program, which becomes the first entry.
EngineList engineListIn(const Settings& settings);

/// Entries that another window has added since `before` was read are kept.
void writeEngineList(const EngineList& before, const EngineList& after, Settings& settings);

}  // namespace gomoku
