#include "gomoku/platform/config_store.hpp"

#include <wx/fileconf.h>
#include <wx/filename.h>
#include <wx/log.h>
#include <wx/mstream.h>
#include <wx/utils.h>

#include <utf8.h>

#include "gomoku/platform/disk_files.hpp"
#include "gomoku/platform/system.hpp"

namespace gomoku {
namespace {

constexpr int kSettingsVersion = 1;

std::unique_ptr<os::FileLock> lockPatiently(const wxString& path) {
  // A writer holds the lock for a moment; one that hangs must not freeze this window too.
  constexpr int kAttempts = 500;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    os::LockFailure failure{};
    if (auto lock = os::tryLock(path, failure); lock || failure != os::LockFailure::Busy) {
      return lock;
    }
    wxMilliSleep(2);
  }
  return nullptr;
}

Settings entriesOf(wxConfigBase& config) {
  Settings settings;
  wxString key;
  long cookie = 0;
  for (bool more = config.GetFirstEntry(key, cookie); more;
       more = config.GetNextEntry(key, cookie)) {
    if (config.GetEntryType(key) == wxConfigBase::Type_String) {
      settings[key.utf8_string()] = config.Read(key, wxString()).utf8_string();
    }
  }
  return settings;
}

/// Nothing if the file cannot be read, or is not UTF-8 text.
std::optional<std::string> settingsText(const wxString& path) {
  constexpr std::size_t kMostBytes = std::size_t{16} << 20U;
  const auto content = readWholeFile(path, kMostBytes);
  const auto* const text = std::get_if<std::string>(&content);
  const bool isText =
      text != nullptr && utf8::is_valid(*text) && text->find('\0') == std::string::npos;
  return isText ? std::optional(*text) : std::nullopt;
}

}  // namespace

Settings ConfigStore::read() {
  const wxLogNull noDialogs;
  return entriesOf(*open());
}

bool ConfigStore::update(const std::function<void(Settings&)>& edit) {
  const wxLogNull noDialogs;
  createFolder(folder_);
  const auto lock = lockPatiently(folder_ + "/settings.lock");
  if (!lock || !prepareFile()) {
    return false;
  }
  auto config = open();
  const Settings before = entriesOf(*config);
  Settings after = before;
  edit(after);
  if (after == before) {
    return true;
  }
  after.try_emplace("version", std::to_string(kSettingsVersion));
  for (const auto& [key, value] : before) {
    if (!after.contains(key)) {
      config->DeleteEntry(wxString::FromUTF8(key), false);
    }
  }
  for (const auto& [key, value] : after) {
    if (!before.contains(key) || before.at(key) != value) {
      config->Write(wxString::FromUTF8(key), wxString::FromUTF8(value));
    }
  }
  // The registry reports success in some cases where it wrote nothing.
  return store(*config) && read() == after;
}

wxString ConfigStore::filePath() const {
  return withLinkFollowed(folder_ + "/settings.ini");
}

std::unique_ptr<wxConfigBase> ConfigStore::open() const {
  std::unique_ptr<wxConfigBase> config = os::openRegistry(folder_);
  if (!config) {
    const std::string text = settingsText(filePath()).value_or("");
    wxMemoryInputStream stream(text.data(), text.size());
    config = std::make_unique<wxFileConfig>(stream, wxConvUTF8);
  }
  config->SetExpandEnvVars(false);
  return config;
}

/// wxFileConfig's own Flush deletes the old file first, and flushes nothing.
bool ConfigStore::store(wxConfigBase& config) const {
  auto* const file = dynamic_cast<wxFileConfig*>(&config);
  if (file == nullptr) {
    return config.Flush();
  }
  wxMemoryOutputStream stream;
  file->Save(stream, wxConvUTF8);
  std::string text(stream.GetSize(), '\0');
  stream.CopyTo(text.data(), text.size());
  return !replaceFile(filePath(), text, Durability::SurvivesPowerCut);
}

/// Respects a read-only file, and sets aside one that wxConfig cannot read and so cannot write.
bool ConfigStore::prepareFile() const {
  const wxString path = filePath();
  if (!wxFileName::FileExists(path)) {
    return true;
  }
  if (!wxFileName::IsFileReadable(path) || !wxFileName::IsFileWritable(path)) {
    return false;
  }
  return settingsText(path) || wxRenameFile(path, path + ".damaged");
}

}  // namespace gomoku
