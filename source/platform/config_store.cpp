#include "gomoku/platform/config_store.hpp"

#include <wx/ffile.h>
#include <wx/fileconf.h>
#include <wx/filename.h>
#include <wx/log.h>
#include <wx/utils.h>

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

bool isUtf8Text(const wxString& path) {
  wxFFile file(path, "rb");
  wxString text;
  return file.IsOpened() && file.ReadAll(&text, wxConvUTF8) &&
         (file.Length() == 0 || !text.empty()) && text.find('\0') == wxString::npos;
}

}  // namespace

Settings ConfigStore::read() {
  const wxLogNull noDialogs;
  return entriesOf(*open());
}

bool ConfigStore::update(const std::function<void(Settings&)>& edit) {
  const wxLogNull noDialogs;
  wxFileName::Mkdir(folder_, wxS_DIR_DEFAULT, wxPATH_MKDIR_FULL);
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
  config.reset();
  // Flush reports success in some cases where it wrote nothing.
  return read() == after;
}

wxString ConfigStore::filePath() const {
  return withLinkFollowed(folder_ + "/settings.ini");
}

std::unique_ptr<wxConfigBase> ConfigStore::open() const {
  std::unique_ptr<wxConfigBase> config = os::openRegistry(folder_);
  if (!config) {
    config = std::make_unique<wxFileConfig>("wxgomoku", wxString(), filePath(), wxString(),
                                            wxCONFIG_USE_LOCAL_FILE, wxConvUTF8);
  }
  config->SetExpandEnvVars(false);
  return config;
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
  return isUtf8Text(path) || wxRenameFile(path, path + ".damaged");
}

}  // namespace gomoku
