#pragma once

#include <wx/string.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/model/game/replay.hpp"

namespace gomoku {

struct InputFiles {
  std::vector<std::filesystem::path> files;
  /// These override the records' own.
  std::optional<Rule> rule;
  std::string encoding;
};

/// Returns what it has to remark on the game.
using GameVisitor = std::function<std::vector<wxString>(const GameTree&, const MainLine&)>;

/// Errors and remarks go to standard error. False if a file or a game could not be read.
bool forEachGame(const InputFiles& source, const GameVisitor& visit);

}  // namespace gomoku
