#pragma once

#include <wx/confbase.h>
#include <wx/string.h>

#include <memory>

#include "gomoku/controller/settings/settings_store.hpp"

namespace gomoku {

/// Settings in wxConfig. It is opened anew for each call, since a long-lived wxConfig writes its
/// stale values over those of another window.
class ConfigStore final : public SettingsStore {
 public:
  explicit ConfigStore(const wxString& folder) : folder_(folder) {}

  Settings read() override;
  bool update(const std::function<void(Settings&)>& edit) override;

 private:
  wxString filePath() const;
  std::unique_ptr<wxConfigBase> open() const;
  bool prepareFile() const;
  bool store(wxConfigBase& config) const;

  wxString folder_;
};

}  // namespace gomoku
