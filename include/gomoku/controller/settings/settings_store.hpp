#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace gomoku {

/// Stored text by key, in UTF-8. Any value may be missing or nonsense.
using Settings = std::map<std::string, std::string>;

/// Empty if it is missing.
std::string textIn(const Settings& settings, const std::string& key);

/// The value of `key`, if it is a whole number from `least` to `most` and nothing else.
std::optional<int> numberIn(const Settings& settings, const std::string& key, int least, int most);

class SettingsStore {
 public:
  virtual ~SettingsStore() = default;

  /// Whatever can be read now; never fails.
  virtual Settings read() = 0;

  /// Applies `edit` to what is stored at this moment, with other windows kept out meanwhile.
  /// False if the result could not be stored, in which case `edit` may not have been called.
  [[nodiscard]] virtual bool update(const std::function<void(Settings&)>& edit) = 0;
};

}  // namespace gomoku
