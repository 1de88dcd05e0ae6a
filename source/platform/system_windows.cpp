#include <wx/filename.h>
#include <wx/msw/regconf.h>
#include <wx/msw/wrapwin.h>
#include <wx/stdpaths.h>
#include <wx/utils.h>

#include <shlobj.h>

#include "gomoku/platform/system.hpp"

namespace gomoku::os {
namespace {

class HandleLock final : public FileLock {
 public:
  explicit HandleLock(HANDLE file) : file_(file) {}
  HandleLock(const HandleLock&) = delete;
  HandleLock& operator=(const HandleLock&) = delete;
  ~HandleLock() override { ::CloseHandle(file_); }

 private:
  HANDLE file_;
};

}  // namespace

void prepareFileNames() {
  // Windows takes them as UTF-16, whatever the locale.
}

wxString settingsFolder() {
  return dataFolder();
}

wxString dataFolder() {
  wxString base;
  if (!wxGetEnv("LOCALAPPDATA", &base) || base.empty()) {
    base = wxStandardPaths::MSWGetShellDir(CSIDL_LOCAL_APPDATA);
  }
  return base + "\\wxgomoku";
}

std::unique_ptr<wxConfigBase> openRegistry(const wxString& folder) {
  if (folder != settingsFolder()) {
    return nullptr;
  }
  return std::make_unique<wxRegConfig>("wxgomoku", wxString(), "wxgomoku", wxString(),
                                       wxCONFIG_USE_LOCAL_FILE);
}

wxString installFolder() {
  return wxPathOnly(wxPathOnly(wxStandardPaths::Get().GetExecutablePath()));
}

wxString localeFolder() {
  return installFolder() + "\\share\\locale";
}

void flushFolder(const wxString& folder) {
  HANDLE handle = ::CreateFileW(folder.wc_str(), GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle != INVALID_HANDLE_VALUE) {
    ::FlushFileBuffers(handle);
    ::CloseHandle(handle);
  }
}

std::unique_ptr<FileLock> tryLock(const wxString& path, LockFailure& failure) {
  constexpr DWORD kShareNothing = 0;
  HANDLE file = ::CreateFileW(path.wc_str(), GENERIC_WRITE, kShareNothing, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    const bool busy = ::GetLastError() == ERROR_SHARING_VIOLATION;
    failure = busy ? LockFailure::Busy : LockFailure::Unwritable;
    return nullptr;
  }
  return std::make_unique<HandleLock>(file);
}

}  // namespace gomoku::os
