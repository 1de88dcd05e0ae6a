#pragma once

#include <cstdint>
#include <string_view>

#include "gomoku/engine/search/limits.hpp"
#include "gomoku/engine/search/margins.hpp"

namespace gomoku::gomocup {

/// How the manager wants a search run and shown.
struct SearchSettings {
  /// Takes an INFO setting, and ignores those that are not its own.
  void set(std::string_view key, std::int64_t value);

  engine::SearchLimits limits;
  int threads = 1;
  bool ponders = false;
  /// Rapfi's INFO blocks, for programs.
  bool showsBlocks = false;
  /// A MESSAGE for each line, for people.
  bool showsMessages = false;
};

/// Reads "fourCost=12". Throws std::runtime_error.
void setMargin(engine::Margins& margins, std::string_view assignment);

}  // namespace gomoku::gomocup
