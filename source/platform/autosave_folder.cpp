#include "gomoku/platform/autosave_folder.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "gomoku/platform/disk_files.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

/// Empty if it cannot be read, which the reader then takes for damage.
std::string contentOrNothing(const wxString& path) {
  auto content = readWholeFile(path, std::numeric_limits<int>::max());
  auto* const bytes = std::get_if<std::string>(&content);
  return bytes != nullptr ? std::move(*bytes) : std::string();
}

bool pathIsTaken(const wxString& path) {
  std::error_code ignored;
  return fs::exists(nativePath(path), ignored);
}

}  // namespace

wxString AutosaveFolder::pathOf(int slot, const char* extension) const {
  return folder_ + "/" + std::to_string(slot) + extension;
}

std::vector<int> AutosaveFolder::usedSlotsNewestFirst() const {
  std::multimap<fs::file_time_type, int, std::greater<>> byTime;
  std::error_code error;
  for (fs::directory_iterator entry(nativePath(folder_), error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    int slot = 0;
    if (entry->path().extension() == ".game" &&
        wxString(entry->path().stem().native()).ToInt(&slot)) {
      std::error_code ignored;
      byTime.emplace(std::max(entry->last_write_time(ignored),
                              fs::last_write_time(nativePath(pathOf(slot, ".place")), ignored)),
                     slot);
    }
  }
  std::vector<int> slots;
  slots.reserve(byTime.size());
  for (const auto& [time, slot] : byTime) {
    slots.push_back(slot);
  }
  return slots;
}

std::optional<AutosaveStore::Content> AutosaveFolder::claim() {
  for (const int slot : usedSlotsNewestFirst()) {
    os::LockFailure failure{};
    auto lock = os::tryLock(pathOf(slot, ".lock"), failure);
    // A read-only folder gives no lock, but its game can still be played on.
    if ((lock || failure == os::LockFailure::Unwritable) && pathIsTaken(pathOf(slot, ".game"))) {
      slot_ = slot;
      lock_ = std::move(lock);
      return Content{contentOrNothing(pathOf(slot, ".game")),
                     contentOrNothing(pathOf(slot, ".place"))};
    }
  }
  return std::nullopt;
}

void AutosaveFolder::setAside() {
  int number = 1;
  while (pathIsTaken(pathOf(number, ".damaged"))) {
    ++number;
  }
  std::error_code ignored;
  fs::rename(nativePath(pathOf(slot_, ".game")), nativePath(pathOf(number, ".damaged")), ignored);
  // Should that have failed, the next save finds the slot in use and takes another.
  lock_.reset();
}

bool AutosaveFolder::takeFreeSlot() {
  createFolder(folder_);
  for (int slot = 1;; ++slot) {
    os::LockFailure failure{};
    auto lock = os::tryLock(pathOf(slot, ".lock"), failure);
    if (!lock && failure == os::LockFailure::Unwritable) {
      return false;
    }
    if (lock && !pathIsTaken(pathOf(slot, ".game"))) {
      slot_ = slot;
      lock_ = std::move(lock);
      eraseSlot(slot);
      return true;
    }
  }
}

bool AutosaveFolder::writeGame(std::string_view text) {
  // The folder may have been cleared under a running window, lock and all.
  if (lock_ && !pathIsTaken(pathOf(slot_, ".lock"))) {
    lock_.reset();
  }
  return (lock_ || takeFreeSlot()) &&
         !replaceFile(pathOf(slot_, ".game"), text, Durability::SurvivesPowerCut);
}

bool AutosaveFolder::appendToGame(std::string_view text) {
  return lock_ && pathIsTaken(pathOf(slot_, ".lock")) && appendToFile(pathOf(slot_, ".game"), text);
}

bool AutosaveFolder::writePlace(std::string_view text) {
  return lock_ && !replaceFile(pathOf(slot_, ".place"), text, Durability::SurvivesCrash);
}

void AutosaveFolder::eraseSlot(int slot) const {
  for (const char* extension : {".game", ".place"}) {
    std::error_code ignored;
    fs::remove(nativePath(pathOf(slot, extension)), ignored);
    fs::remove(nativePath(temporaryFor(pathOf(slot, extension))), ignored);
  }
}

bool AutosaveFolder::erase() {
  if (lock_) {
    eraseSlot(slot_);
  }
  return !pathIsTaken(pathOf(slot_, ".game"));
}

void AutosaveFolder::eraseAll() {
  erase();
  for (const int slot : usedSlotsNewestFirst()) {
    os::LockFailure failure{};
    if (const auto lock = os::tryLock(pathOf(slot, ".lock"), failure)) {
      eraseSlot(slot);
    }
  }
}

}  // namespace gomoku
