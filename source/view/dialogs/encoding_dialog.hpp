#pragma once

#include <wx/window.h>

#include <optional>
#include <string>

namespace gomoku {

/// A name that decodeText() knows.
std::optional<std::string> chooseEncoding(wxWindow& parent, const wxString& fileName);

}  // namespace gomoku
