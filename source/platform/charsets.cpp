#include "gomoku/platform/charsets.hpp"

#include <wx/log.h>
#include <wx/strconv.h>
#include <wx/string.h>

#include <array>
#include <utility>

namespace gomoku {
namespace {

/// By number, since each system has names of its own for these.
std::optional<wxFontEncoding> encodingCalled(std::string_view charset) {
  constexpr std::array<std::pair<std::string_view, wxFontEncoding>, 10> kEncodings{
      {{"GBK", wxFONTENCODING_CP936},
       {"BIG5", wxFONTENCODING_CP950},
       {"CP932", wxFONTENCODING_CP932},
       {"CP949", wxFONTENCODING_CP949},
       {"CP1250", wxFONTENCODING_CP1250},
       {"CP1251", wxFONTENCODING_CP1251},
       {"CP1252", wxFONTENCODING_CP1252},
       {"EUC-JP", wxFONTENCODING_EUC_JP},
       {"KOI8-R", wxFONTENCODING_KOI8},
       {"ISO-8859-2", wxFONTENCODING_ISO8859_2}}};
  for (const auto& [name, encoding] : kEncodings) {
    if (name == charset) {
      return encoding;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> transcodeToUtf8(std::string_view bytes, std::string_view charset) {
  const auto encoding = encodingCalled(charset);
  if (!encoding) {
    return std::nullopt;
  }
  if (bytes.empty()) {
    return std::string();
  }
  const wxLogNull noDialogs;
#ifdef __LINUX__
  // By number, wxWidgets would ask iconv for the narrower GB2312 and plain Shift-JIS.
  const wxCSConv converter(wxString::FromUTF8(charset.data(), charset.size()));
#else
  const wxCSConv converter(*encoding);
#endif
  if (!converter.IsOk()) {
    return std::nullopt;
  }
  std::size_t length = 0;
  const wxWCharBuffer wide = converter.cMB2WC(bytes.data(), bytes.size(), &length);
  if (length == 0) {
    return std::nullopt;
  }
  return wxString(wide.data(), length).utf8_string();
}

}  // namespace gomoku
