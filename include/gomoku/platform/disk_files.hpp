#pragma once

#include <wx/string.h>

#include <filesystem>

#include "gomoku/controller/file_store.hpp"

namespace gomoku {

std::filesystem::path nativePath(const wxString& path);

/// Saving replaces a file, which would break a symbolic link to it.
wxString withLinkFollowed(const wxString& path);

std::variant<std::string, FileFault> readWholeFile(const wxString& path, std::size_t mostBytes);

enum class Durability : std::uint8_t { SurvivesCrash, SurvivesPowerCut };

/// Writes beside `path` and renames. wxTempFile will not do: it deletes the old file first.
std::optional<FileFault> replaceFile(const wxString& path, std::string_view bytes,
                                     Durability durability);

class DiskFiles final : public FileStore {
 public:
  std::variant<std::string, FileFault> read(const std::string& path,
                                            std::size_t mostBytes) override;
  std::optional<FileFault> write(const std::string& path, std::string_view bytes) override;
};

}  // namespace gomoku
