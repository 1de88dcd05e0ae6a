#pragma once

#include <wx/string.h>

#include <filesystem>
#include <optional>
#include <string>

namespace gomoku {

/// The bytes of a file, or of standard input for "-".
std::optional<std::string> readInput(const std::filesystem::path& name);

/// Why readInput gave nothing.
wxString unreadableText(const std::filesystem::path& name);

}  // namespace gomoku
