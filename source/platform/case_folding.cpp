#include "gomoku/platform/case_folding.hpp"

#include <utf8.h>
#include <utf8proc.h>
#include <wx/string.h>

#include <cstdlib>
#include <memory>
#include <new>

namespace gomoku {

std::string foldCase(std::string_view text) {
  const std::string valid = utf8::replace_invalid(text);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> bytes(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), &std::free);
  if (bytes == nullptr) {
    throw std::bad_alloc();
  }
  // Turkish pairs I with ı, and İ with i. A name does not say its language, so all four are one.
  wxString folded = wxString::FromUTF8(reinterpret_cast<const char*>(bytes.get()));
  folded.Replace(L"i\u0307", "i");
  folded.Replace(L"\u0131", "i");
  return folded.utf8_string();
}

}  // namespace gomoku
