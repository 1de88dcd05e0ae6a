#include "app/console/terminal.hpp"

#include <ostream>

namespace gomoku {

void printLine(std::ostream& stream, const wxString& text) {
  stream << text.utf8_string() + "\n";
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
