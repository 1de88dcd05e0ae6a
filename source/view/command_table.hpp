#pragma once

#include <wx/defs.h>

#include <vector>

#include "view/commands.hpp"

namespace gomoku {

struct Shortcut {
  int code;
  int modifiers = wxACCEL_NORMAL;
};

struct CommandEntry {
  Command command;
  CommandHome home;
  /// Untranslated, like keyNames. Null where the entry before describes this one too.
  const char* label = nullptr;
  std::vector<Shortcut> keys = {};
  /// For the help, where a plain list of `keys` would not do.
  const char* keyNames = nullptr;
  bool startsGroup = false;
  /// Lets macOS move the item to its usual place.
  int standardId = wxID_NONE;
};

const std::vector<CommandEntry>& commandTable();

/// Translated, and with its first key.
wxString menuLabelOf(const CommandEntry& entry);

}  // namespace gomoku
