#pragma once

#include <wx/string.h>

#include "gomoku/controller/ports/game_archive.hpp"

namespace gomoku {

/// One SGF file for each game. Files that the program did not name are left alone.
class ArchiveFolder final : public GameArchive {
 public:
  explicit ArchiveFolder(const wxString& folder) : folder_(folder) {}

  bool isEmpty() override;
  std::vector<std::string> list() override;
  std::optional<std::string> read(const std::string& name) override;
  bool write(const std::string& name, std::string_view text) override;
  void remove(const std::string& name) override;

 private:
  wxString pathOf(const std::string& name) const;

  wxString folder_;
};

}  // namespace gomoku
