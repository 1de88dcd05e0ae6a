#include "gomoku/gomocup/search_settings.hpp"

#include <algorithm>

#include "gomoku/engine/engine.hpp"

namespace gomoku::gomocup {

void SearchSettings::set(std::string_view key, std::int64_t value) {
  const engine::SearchLimits none;
  if (key == "max_node") {
    limits.nodes = value > 0 ? static_cast<std::uint64_t>(value) : none.nodes;
  } else if (key == "max_depth") {
    limits.depth = value > 0 && value < none.depth ? static_cast<int>(value) : none.depth;
  } else if (key == "thread_num") {
    threads = static_cast<int>(std::clamp<std::int64_t>(value, 1, engine::kMostThreads));
  } else if (key == "pondering") {
    ponders = value > 0;
  } else if (key == "show_detail") {
    showsBlocks = value == 2 || value == 3;
  }
}

}  // namespace gomoku::gomocup
