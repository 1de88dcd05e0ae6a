#include "app/console/terminal.hpp"

#include <wx/filefn.h>

#include <iostream>

namespace gomoku {

void printLine(std::ostream& stream, const wxString& text) {
  stream << text.utf8_string() + "\n";
}

void showProgress(const wxString& text) {
  if (wxGetFileKind(2) == wxFILE_KIND_TERMINAL) {
    std::cerr << '\r' + std::string(48, ' ') + '\r' + text.utf8_string();
  }
}

wxString shown(const std::filesystem::path& name) {
#ifdef _WIN32
  wxString text(name.native());
#else
  wxString text = wxString::FromUTF8(name.native());
  text = text.empty() ? wxString::From8BitData(name.c_str()) : text;
#endif
  for (wxUniCharRef character : text) {
    const auto code = wxUniChar(character).GetValue();
    if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      character = '?';
    }
  }
  return text;
}

}  // namespace gomoku
