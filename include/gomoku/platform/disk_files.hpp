#pragma once

#include <wx/string.h>

#include <filesystem>

#include "gomoku/controller/ports/file_store.hpp"

namespace gomoku {

std::filesystem::path nativePath(const wxString& path);

/// Saving replaces a file, which would break a symbolic link to it.
wxString withLinkFollowed(const wxString& path);

std::variant<std::string, FileFault> readWholeFile(const wxString& path, std::size_t mostBytes);

/// With those above it, and on the disk when it returns. A failure shows at the first write.
void createFolder(const wxString& folder);

enum class Durability : std::uint8_t { SurvivesCrash, SurvivesPowerCut };

/// Where replaceFile writes first. The name is short, since that of `path` may be the longest
/// allowed.
wxString temporaryFor(const wxString& path);

/// Writes beside `path` and renames. wxTempFile will not do: it deletes the old file first.
std::optional<FileFault> replaceFile(const wxString& path, std::string_view bytes,
                                     Durability durability);

/// Flushed. False if the file is not there.
bool appendToFile(const wxString& path, std::string_view bytes);

class DiskFiles final : public FileStore {
 public:
  std::variant<std::string, FileFault> read(const std::string& path,
                                            std::size_t mostBytes) override;
  void walk(const std::string& folder, const Visitor& visit) override;
  bool exists(const std::string& path) override;
  std::optional<FileFault> write(const std::string& path, std::string_view bytes) override;
};

}  // namespace gomoku
