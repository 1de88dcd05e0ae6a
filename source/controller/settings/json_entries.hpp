#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace gomoku {

/// Every JSON object within `text` that converts to an Entry, in order. The text round them need
/// not be valid JSON, so a damaged entry costs only itself.
template <typename Entry>
std::vector<Entry> intactEntriesIn(const std::string& text) {
  std::vector<Entry> entries;
  std::istringstream stream(text);
  std::size_t start = text.find('{');
  while (start != std::string::npos) {
    std::size_t searchFrom = start + 1;
    try {
      stream.clear();
      stream.seekg(static_cast<std::streamoff>(start));
      nlohmann::json object;
      stream >> object;
      entries.push_back(object.get<Entry>());
      searchFrom = static_cast<std::size_t>(stream.tellg());
    } catch (const nlohmann::json::exception&) {
      // No entry begins at this brace. The next one may begin an intact one.
    }
    start = text.find('{', searchFrom);
  }
  return entries;
}

}  // namespace gomoku
