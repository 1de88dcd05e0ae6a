#include "gomoku/controller/settings_store.hpp"

#include <charconv>

namespace gomoku {

std::optional<int> numberIn(const Settings& settings, const std::string& key, int least, int most) {
  const auto entry = settings.find(key);
  if (entry == settings.end()) {
    return std::nullopt;
  }
  const std::string& text = entry->second;
  const char* const end = text.data() + text.size();
  int number = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end || number < least || number > most) {
    return std::nullopt;
  }
  return number;
}

}  // namespace gomoku
