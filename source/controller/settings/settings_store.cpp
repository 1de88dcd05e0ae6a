#include "gomoku/controller/settings/settings_store.hpp"

#include "gomoku/model/ascii.hpp"

namespace gomoku {

std::string textIn(const Settings& settings, const std::string& key) {
  const auto entry = settings.find(key);
  return entry == settings.end() ? std::string() : entry->second;
}

std::optional<int> numberIn(const Settings& settings, const std::string& key, int least, int most) {
  const auto number = parseInteger(textIn(settings, key));
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

}  // namespace gomoku
