#include "gomoku/gomocup/search_settings.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "gomoku/engine/engine.hpp"
#include "gomoku/model/ascii.hpp"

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

void setMargin(engine::Margins& margins, std::string_view assignment) {
  constexpr int kLargest = 4000;
  const std::size_t sign = assignment.find('=');
  const auto fields = engine::marginFields();
  const auto field =
      std::ranges::find(fields, assignment.substr(0, sign), &engine::MarginField::name);
  const int value = parseInteger(assignment.substr(sign + 1)).value_or(-1);
  if (field == fields.end() || value < 0 || value > kLargest) {
    throw std::runtime_error("not a margin's name and a value from 0 to " +
                             std::to_string(kLargest) + ": " + std::string(assignment));
  }
  margins.*field->member = value;
}

}  // namespace gomoku::gomocup
