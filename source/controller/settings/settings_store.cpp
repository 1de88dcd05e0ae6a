#include "gomoku/controller/settings/settings_store.hpp"

#include "gomoku/model/ascii.hpp"

namespace gomoku {

std::optional<int> numberIn(const Settings& settings, const std::string& key, int least, int most) {
  const auto entry = settings.find(key);
  if (entry == settings.end()) {
    return std::nullopt;
  }
  const auto number = parseInteger(entry->second);
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

}  // namespace gomoku
