#include "gomoku/platform/archive_folder.hpp"

#include <algorithm>
#include <limits>

#include "gomoku/platform/disk_files.hpp"

namespace gomoku {
namespace {

/// Visits the files named like 2026-12-25_17-04-05_123456.sgf, until `visit` returns false.
template <typename Visit>
void forEachArchived(const wxString& folder, const Visit& visit) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(nativePath(folder), error);
       !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    const auto stem = entry->path().stem().native();
    const bool isOurs = entry->path().extension() == ".sgf" && std::ranges::count(stem, '_') == 2 &&
                        std::ranges::all_of(stem, [](auto code) {
                          return (code >= '0' && code <= '9') || code == '-' || code == '_';
                        });
    if (isOurs && !visit(*entry)) {
      return;
    }
  }
}

}  // namespace

wxString ArchiveFolder::pathOf(const std::string& name) const {
  return folder_ + "/" + wxString::FromUTF8(name) + ".sgf";
}

bool ArchiveFolder::isEmpty() {
  bool empty = true;
  forEachArchived(folder_, [&](const std::filesystem::directory_entry&) { return empty = false; });
  return empty;
}

std::vector<std::string> ArchiveFolder::list() {
  std::vector<std::pair<std::filesystem::file_time_type, std::string>> files;
  forEachArchived(folder_, [&](const std::filesystem::directory_entry& file) {
    std::error_code ignored;
    files.emplace_back(file.last_write_time(ignored), file.path().stem().string());
    return true;
  });
  std::ranges::sort(files, std::greater());
  std::vector<std::string> names;
  names.reserve(files.size());
  for (auto& [time, name] : files) {
    names.push_back(std::move(name));
  }
  return names;
}

std::optional<std::string> ArchiveFolder::read(const std::string& name) {
  auto content = readWholeFile(pathOf(name), std::numeric_limits<int>::max());
  auto* const bytes = std::get_if<std::string>(&content);
  return bytes != nullptr ? std::optional(std::move(*bytes)) : std::nullopt;
}

bool ArchiveFolder::write(const std::string& name, std::string_view text) {
  createFolder(folder_);
  return !replaceFile(pathOf(name), text, Durability::SurvivesPowerCut);
}

void ArchiveFolder::remove(const std::string& name) {
  std::error_code ignored;
  std::filesystem::remove(nativePath(pathOf(name)), ignored);
}

}  // namespace gomoku
