#pragma once

#include "gomoku/controller/settings/best_result.hpp"
#include "gomoku/platform/config_store.hpp"
#include "support/games.hpp"
#include "support/scratch_folder.hpp"

namespace gomoku::test {

namespace fs = std::filesystem;

struct SettingsFile {
  using Verdict = BestResult::Verdict;

  ScratchFolder scratch;
  fs::path folder = scratch.path() / "not" / "yet";
  fs::path file = folder / "settings.ini";
  ConfigStore store{folder.wstring()};
};

}  // namespace gomoku::test
