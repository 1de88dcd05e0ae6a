#include "gomoku/controller/settings/engine_list.hpp"

#include <algorithm>

#include "controller/settings/json_entries.hpp"

namespace gomoku {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OutsideEngine, name, program, arguments)

OutsideEngine engineAt(const std::string& program) {
  const std::string fileName = program.substr(program.find_last_of("/\\") + 1);
  return {.name = fileName.empty() ? program : fileName, .program = program};
}

const OutsideEngine* EngineList::named(const std::string& name) const {
  const auto entry = std::ranges::find(entries, name, &OutsideEngine::name);
  return entry != entries.end() ? &*entry : nullptr;
}

OutsideEngine EngineList::currentEntryFor(const OutsideEngine& remembered) const {
  const OutsideEngine* const entry = named(remembered.name);
  return entry != nullptr ? *entry : remembered;
}

EngineList engineListIn(const Settings& settings) {
  if (settings.contains("engines")) {
    return {.entries = intactEntriesIn<OutsideEngine>(settings.at("engines")),
            .analyst = textIn(settings, "analysis_engine")};
  }
  const std::string program = textIn(settings, "engine");
  if (program.empty()) {
    return {};
  }
  const OutsideEngine only = engineAt(program);
  const bool analyses = numberIn(settings, "engine_analyses", 0, 1) == 1;
  return {.entries = {only}, .analyst = analyses ? only.name : ""};
}

void writeEngineList(const EngineList& before, const EngineList& after, Settings& settings) {
  std::vector<OutsideEngine> entries = after.entries;
  for (const OutsideEngine& stored : engineListIn(settings).entries) {
    if (before.named(stored.name) == nullptr && after.named(stored.name) == nullptr) {
      entries.push_back(stored);
    }
  }
  settings["engines"] =
      nlohmann::json(entries).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  settings["analysis_engine"] = after.analyst;
}

}  // namespace gomoku
