#include <wx/utils.h>

#include <cstdlib>
#include <filesystem>

#include "gomoku/platform/system.hpp"

namespace gomoku::os {
namespace {

/// wxWidgets' own look-ups lose non-ASCII paths wherever the C locale is in force.
wxString pathFromBytes(const char* bytes) {
  return {bytes != nullptr ? bytes : "", *wxConvFileName};
}

wxString xdgFolder(const char* variable, const char* fallback) {
  wxString base = pathFromBytes(std::getenv(variable));
  // The XDG specification has a relative path ignored.
  if (!base.StartsWith("/")) {
    const wxString home = pathFromBytes(std::getenv("HOME"));
    base = (home.empty() ? wxGetHomeDir() : home) + fallback;
  }
  return base + "/wxgomoku";
}

}  // namespace

void prepareFileNames() {
  static wxMBConvUTF8 lossless(wxMBConvUTF8::MAP_INVALID_UTF8_TO_PUA);
  wxConvFileName = &lossless;
}

wxString settingsFolder() {
  return xdgFolder("XDG_CONFIG_HOME", "/.config");
}

wxString dataFolder() {
  return xdgFolder("XDG_DATA_HOME", "/.local/share");
}

wxString installFolder() {
  std::error_code ignored;
  const auto program = std::filesystem::read_symlink("/proc/self/exe", ignored);
  return pathFromBytes(program.parent_path().parent_path().c_str());
}

wxString resourceFolder() {
  return installFolder() + "/share";
}

}  // namespace gomoku::os
