#include "gomoku/controller/settings/recent_files.hpp"

#include <utility>

namespace gomoku {
namespace {

std::string recentKey(int index) {
  return "recent" + std::to_string(index + 1);
}

std::vector<std::string> recentFilesIn(const Settings& settings) {
  std::vector<std::string> paths;
  for (int index = 0; index < RecentFiles::kMost; ++index) {
    if (const auto entry = settings.find(recentKey(index));
        entry != settings.end() && !entry->second.empty()) {
      paths.push_back(entry->second);
    }
  }
  return paths;
}

}  // namespace

void RecentFiles::add(const std::string& path) {
  edit([&](std::vector<std::string>& paths) {
    std::erase(paths, path);
    paths.insert(paths.begin(), path);
  });
}

void RecentFiles::clear() {
  edit([](std::vector<std::string>& paths) { paths.clear(); });
}

void RecentFiles::reload() {
  paths_ = recentFilesIn(settings_.read());
}

void RecentFiles::edit(const std::function<void(std::vector<std::string>&)>& change) {
  // A list that cannot be stored is not worth a message in place of the news of the file itself.
  static_cast<void>(settings_.update([&](Settings& settings) {
    std::vector<std::string> paths = recentFilesIn(settings);
    change(paths);
    for (int index = 0; index < kMost; ++index) {
      if (std::cmp_less(index, paths.size())) {
        settings[recentKey(index)] = paths[index];
      } else {
        settings.erase(recentKey(index));
      }
    }
  }));
  reload();
}

}  // namespace gomoku
