#include <wx/stdpaths.h>
#include <wx/utils.h>

#include "gomoku/platform/system.hpp"

namespace gomoku::os {

void prepareFileNames() {
  // On macOS wxWidgets uses UTF-8 for them, whatever the locale.
}

wxString settingsFolder() {
  return wxGetHomeDir() + "/Library/Preferences/wxgomoku";
}

wxString dataFolder() {
  return wxGetHomeDir() + "/Library/Application Support/wxgomoku";
}

wxString installFolder() {
  return wxPathOnly(wxStandardPaths::Get().GetResourcesDir());
}

wxString resourceFolder() {
  return wxStandardPaths::Get().GetResourcesDir();
}

}  // namespace gomoku::os
