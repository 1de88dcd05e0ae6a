#pragma once

#include <wx/string.h>

#include <memory>
#include <vector>

#include "gomoku/controller/ports/autosave_store.hpp"
#include "gomoku/platform/system.hpp"

namespace gomoku {

/// Numbered slots in one folder. A window locks its slot, so no other reads or writes it.
class AutosaveFolder final : public AutosaveStore {
 public:
  explicit AutosaveFolder(const wxString& folder) : folder_(folder) {}

  std::optional<Content> claim() override;
  void release() override { lock_.reset(); }
  void setAside() override;
  bool writeGame(std::string_view text) override;
  bool appendToGame(std::string_view text) override;
  bool writePlace(std::string_view text) override;
  bool erase() override;
  void eraseAll() override;

 private:
  wxString pathOf(int slot, const char* extension) const;
  std::vector<int> usedSlotsNewestFirst() const;
  bool takeFreeSlot();
  void eraseSlot(int slot) const;

  wxString folder_;
  int slot_ = 0;
  std::unique_ptr<os::FileLock> lock_;
};

}  // namespace gomoku
