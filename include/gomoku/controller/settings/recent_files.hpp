#pragma once

#include <string>
#include <vector>

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

class RecentFiles {
 public:
  static constexpr int kMost = 9;

  explicit RecentFiles(SettingsStore& settings) : settings_(settings) { reload(); }

  /// Newest first.
  const std::vector<std::string>& paths() const { return paths_; }

  void add(const std::string& path);
  void clear();

  /// Takes in what other windows have stored.
  void reload();

 private:
  void edit(const std::function<void(std::vector<std::string>&)>& change);

  SettingsStore& settings_;
  std::vector<std::string> paths_;
};

}  // namespace gomoku
