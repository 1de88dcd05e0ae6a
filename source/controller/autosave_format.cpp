#include "controller/autosave_format.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <limits>
#include <sstream>
#include <utility>

#include "gomoku/controller/settings_store.hpp"

namespace gomoku {
namespace {

constexpr std::string_view kAutosaveSignature = "wxgomoku autosave 1\n";
constexpr std::array<std::string_view, 3> kFormatKeywords{"sgf", "psq", "pos"};
constexpr int kLargest = std::numeric_limits<int>::max();

std::string headerOf(const Settings& fields) {
  std::ostringstream text;
  text << kAutosaveSignature;
  for (const auto& [key, value] : fields) {
    text << key << ' ' << std::quoted(value) << '\n';
  }
  return text.str() + "end\n";
}

/// Empty unless the header is whole. Leaves `text` at what follows.
Settings takeHeader(std::string_view& text) {
  if (!text.starts_with(kAutosaveSignature)) {
    return {};
  }
  text.remove_prefix(kAutosaveSignature.size());
  std::istringstream stream{std::string(text)};
  Settings fields;
  for (std::string key; stream >> key;) {
    if (key == "end" && stream.get() == '\n') {
      text.remove_prefix(static_cast<std::size_t>(stream.tellg()));
      return fields;
    }
    stream >> std::quoted(fields[key]);
  }
  return {};
}

Settings placeFields(const Game& game, const GameFacts& facts, int serial) {
  const Timeline& timeline = game.timeline();
  std::string route;
  for (const auto& [depth, index] : timeline.route()) {
    route += (route.empty() ? "" : " ") + std::to_string(depth) + ' ' + std::to_string(index);
  }
  Settings fields{{"serial", std::to_string(serial)},
                  {"cursor", pointName(game.cursor())},
                  {"depth", std::to_string(timeline.depth())},
                  {"route", route},
                  {"assisted", facts.assisted ? "1" : "0"}};
  if (facts.file) {
    fields["file"] = facts.file->path;
    fields["format"] = kFormatKeywords[static_cast<std::size_t>(facts.file->format)];
    fields["edited"] = hasUnsavedEdits(timeline, facts) ? "1" : "0";
  }
  if (const auto& opponent = facts.opponent) {
    fields["computer"] = opponent->colour == Stone::Black ? "black" : "white";
    fields["level"] = std::to_string(opponent->level);
    fields["seed"] = std::to_string(opponent->seed);
    fields["keeps_seed"] = opponent->keepsSeed ? "1" : "0";
    fields["counted"] = facts.counted ? "1" : "0";
  }
  return fields;
}

std::optional<Opponent> opponentIn(Settings fields) {
  if (fields["computer"] != "black" && fields["computer"] != "white") {
    return std::nullopt;
  }
  return Opponent{fields["computer"] == "black" ? Stone::Black : Stone::White,
                  numberIn(fields, "level", 1, Opponent::kLevels).value_or(Opponent().level),
                  numberIn(fields, "seed", 0, Opponent::kMostSeed).value_or(0),
                  fields["keeps_seed"] == "1"};
}

void applyPlace(Settings fields, SavedGame& game) {
  Timeline::Route route;
  std::istringstream numbers(fields["route"]);
  for (int depth = 0, index = 0; numbers >> depth >> index;) {
    route[depth] = index;
  }
  game.timeline.follow(route, numberIn(fields, "depth", 0, kLargest).value_or(kLargest));
  if (const auto cursor = parsePoint(fields["cursor"]);
      cursor && game.timeline.position().board().contains(*cursor)) {
    game.cursor = *cursor;
  }
  game.facts.assisted = fields["assisted"] != "0";
  game.facts.opponent = opponentIn(fields);
  game.facts.counted = fields["counted"] == "1";
  const auto* const format = std::ranges::find(kFormatKeywords, fields["format"]);
  if (!fields["file"].empty() && format != kFormatKeywords.end()) {
    game.facts.file = {fields["file"], static_cast<RecordFormat>(format - kFormatKeywords.begin()),
                       fields["edited"] == "0" ? game.timeline.editCount() : -1};
  }
}

std::optional<Record> ownRecord(std::string_view sgf) {
  try {
    return readRecord(sgf, [](std::string_view, std::string_view) { return std::nullopt; });
  } catch (const RecordError&) {
    return std::nullopt;
  }
}

}  // namespace

std::string autosavedGame(const Game& game, const GameFacts& facts, int serial) {
  const std::string sgf = sgfOf(game.timeline(), facts);
  Settings fields = placeFields(game, facts, serial);
  fields["game"] = std::to_string(facts.neighbours.countBefore);
  fields["bytes"] = std::to_string(sgf.size());
  return headerOf(fields) + sgf;
}

std::string autosavedPlace(const Game& game, const GameFacts& facts, int serial) {
  return headerOf(placeFields(game, facts, serial));
}

std::optional<Restored> restoreAutosave(const AutosaveStore::Content& content) {
  std::string_view sgf = content.game;
  const Settings fields = takeHeader(sgf);
  const auto serial = numberIn(fields, "serial", 0, kLargest);
  const auto index = numberIn(fields, "game", 0, kLargest);
  if (!serial || !index ||
      std::cmp_not_equal(numberIn(fields, "bytes", 0, kLargest).value_or(-1), sgf.size())) {
    return std::nullopt;
  }
  auto record = ownRecord(sgf);
  if (!record || std::cmp_greater_equal(*index, record->games.size())) {
    return std::nullopt;
  }
  Restored restored{gameOfRecord(std::move(*record), *index), *serial};
  std::string_view placeText = content.place;
  const Settings place = takeHeader(placeText);
  applyPlace(numberIn(place, "serial", 0, kLargest) == serial ? place : fields, restored.game);
  return restored;
}

}  // namespace gomoku
