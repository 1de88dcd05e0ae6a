#pragma once

#include <wx/string.h>

#include <filesystem>
#include <iosfwd>

namespace gomoku {

/// In UTF-8, whatever the locale.
void printLine(std::ostream& stream, const wxString& text);

/// Replaces the line before, if standard error is a terminal.
void showProgress(const wxString& text);

/// For messages only. A name may be in no encoding at all, or hold a terminal's escapes.
wxString shown(const std::filesystem::path& name);

}  // namespace gomoku
