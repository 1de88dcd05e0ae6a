#include "controller/storage/journal.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "controller/storage/match_json.hpp"
#include "gomoku/model/ascii.hpp"
#include "gomoku/records/saving.hpp"

namespace gomoku {
namespace {

using nlohmann::json;

constexpr int kJournalVersion = 2;

/// Node ids do not outlive the program, so a node is named by the way to it: how many levels down
/// it lies, and at which levels, counted up from it, the way takes another child than the first.
json pathTo(const GameTree& tree, NodeId node) {
  json turns = json::array();
  int height = 0;
  for (; node != GameTree::kRoot; node = tree.parent(node), ++height) {
    if (const int index = tree.childIndex(node).value(); index > 0) {
      turns.push_back({height, index});
    }
  }
  return {{"depth", height}, {"turns", std::move(turns)}};
}

NodeId nodeOn(const GameTree& tree, const json& path) {
  const auto turns = path.at("turns").get<std::map<int, int>>();
  NodeId node = GameTree::kRoot;
  for (int height = path.at("depth").get<int>() - 1; height >= 0; --height) {
    node = tree.children(node).at(turns.contains(height) ? turns.at(height) : 0);
  }
  return node;
}

json copyJson(const StoredCopy& copy, Revision revision) {
  return {{"name", copy.name},
          {"current", copy.revision == revision},
          {"fingerprint", copy.fingerprint ? json(*copy.fingerprint) : json()}};
}

StoredCopy copyIn(const json& copy) {
  const json& fingerprint = copy.at("fingerprint");
  return {copy.at("name"), copy.at("current").get<bool>() ? 0 : kNoRevision,
          fingerprint.is_null() ? std::nullopt : std::optional(fingerprint.get<std::uint64_t>())};
}

json stateOf(const Document& document, const MatchState& match, std::int64_t serial) {
  const GameTree& tree = document.game().tree();
  const DocumentFacts& facts = document.facts();
  json state{{"serial", serial},
             {"cursor", pointName(document.game().cursor())},
             {"shown", pathTo(tree, document.timeline().place().shown)},
             {"end", pathTo(tree, document.timeline().place().end)},
             {"kept", copyJson(facts.kept, facts.revision)},
             {"date", facts.date},
             {"record", facts.firstOwnNode > 0},
             {"visit", facts.isVisit}};
  if (facts.takenBack) {
    state["taken_back"] = pathTo(tree, *facts.takenBack);
  }
  if (facts.file) {
    json& file = state["file"] = copyJson(*facts.file, facts.revision);
    file["format"] = facts.file->format->keyword;
    file["other_text"] = facts.file->hasOtherText;
  }
  writeMatchState(match, state);
  return state;
}

/// Changes nothing if it throws.
void applyState(const json& state, NodeId recordNodes, SavedGame& game) {
  Timeline& timeline = game.document.timeline;
  const GameTree& tree = timeline.tree();
  DocumentFacts facts = game.document.facts;
  facts.kept = copyIn(state.at("kept"));
  facts.date = state.at("date");
  facts.firstOwnNode = state.at("record").get<bool>() ? recordNodes : 0;
  facts.isVisit = state.at("visit");
  facts.takenBack = state.contains("taken_back") ? std::optional(nodeOn(tree, state["taken_back"]))
                                                 : std::nullopt;
  if (state.contains("file")) {
    const json& file = state["file"];
    facts.file = {copyIn(file), formatWithKeyword(file.at("format").get<std::string>()),
                  file.at("other_text")};
    require(facts.file->format != nullptr);
  }
  const Place place{nodeOn(tree, state.at("shown")), nodeOn(tree, state.at("end"))};
  const auto cursor = parsePoint(state.at("cursor").get<std::string>());
  require(cursor && timeline.position().board().contains(*cursor));
  game.match = matchStateIn(state);
  game.document.facts = std::move(facts);
  game.document.cursor = *cursor;
  timeline.show(place);
}

void applyLine(const json& line, GameTree& tree, NodeId& recordNodes) {
  if (line.contains("sgf")) {
    tree = Record({line["sgf"]}).game(0, withoutLimits()).tree;
    recordNodes = tree.nodeCount();
  } else if (line.contains("move")) {
    const json& move = line["move"];
    const NodeId node = tree.addChild(nodeOn(tree, move.at("parent")));
    const auto point = parsePoint(move.at("point").get<std::string>());
    require(point.has_value());
    tree.setMove(node, {move.at("black").get<bool>() ? Stone::Black : Stone::White, point});
    tree.setChildIndex(node, move.at("index").get<int>());
  } else {
    const json& typed = line.at("comment");
    tree.editNotes(nodeOn(tree, typed.at("node")))
        .comment.replace(typed.at("offset").get<std::size_t>(),
                         typed.at("removed").get<std::size_t>(),
                         typed.at("inserted").get<std::string>());
  }
}

RestoredGame readJournal(const AutosaveStore::Content& content) {
  std::string_view rest = std::string_view(content.game).substr(0, content.game.rfind('\n') + 1);
  const bool isWhole = rest.size() == content.game.size();
  const std::size_t startBytes = rest.find('\n') + 1;
  json line = json::parse(takeLine(rest));
  require(line.at("version") == kJournalVersion && line.contains("sgf"));
  DocumentFacts facts;
  if (line.contains("collection")) {
    facts.collection = std::make_shared<Record>(
        DecodedText{std::move(line["collection"].get_ref<std::string&>())});
    facts.indexInCollection = line.at("index");
    require(facts.indexInCollection >= 0 &&
            facts.indexInCollection < facts.collection->gameCount());
  }
  GameTree tree;
  NodeId recordNodes = 0;
  applyLine(line, tree, recordNodes);
  bool endsWell = true;
  while (!rest.empty() && endsWell) {
    // A power cut can also leave the last line at its full length, but not all written.
    const std::string_view text = takeLine(rest);
    json next = json::parse(text, nullptr, !rest.empty());
    endsWell = !next.is_discarded();
    if (endsWell) {
      line = std::move(next);
      applyLine(line, tree, recordNodes);
    }
  }
  changeMainLine(tree, [] {});
  RestoredGame restored{
      .game = {.document = {.timeline = Timeline(std::move(tree)), .facts = std::move(facts)}},
      .serial = line.at("state").at("serial"),
      .startBytes = isWhole && endsWell ? std::optional(startBytes) : std::nullopt};
  applyState(line["state"], recordNodes, restored.game);
  try {
    const json place = json::parse(content.place);
    require(place.at("serial") == restored.serial);
    applyState(place, recordNodes, restored.game);
  } catch (const std::exception&) {
    return restored;  // At the place of its last edit.
  }
  return restored;
}

}  // namespace

std::string journalStart(const Document& document, const MatchState& match, std::int64_t serial) {
  json line{{"version", kJournalVersion},
            {"sgf", writeSgf(document.game().tree())},
            {"state", stateOf(document, match, serial)}};
  if (const auto& collection = document.facts().collection) {
    line["collection"] = collection->text();
    line["index"] = document.facts().indexInCollection;
  }
  return line.dump() + '\n';
}

std::string journalLine(const Document& document, const MatchState& match, std::int64_t serial,
                        bool onlyLastEdit) {
  const GameTree& tree = document.game().tree();
  const Document::SmallEdit* const edit = onlyLastEdit ? &document.lastEdit() : nullptr;
  json line{{"state", stateOf(document, match, serial)}};
  if (const auto* const added = std::get_if<Document::MoveAdded>(edit)) {
    const Move move = *tree.move(added->node);
    line["move"] = {{"parent", pathTo(tree, tree.parent(added->node))},
                    {"index", *tree.childIndex(added->node)},
                    {"black", move.stone == Stone::Black},
                    {"point", pointName(*move.point)}};
  } else if (const auto* const typed = std::get_if<Document::CommentTyped>(edit)) {
    line["comment"] = {{"node", pathTo(tree, typed->node)},
                       {"offset", typed->offset},
                       {"removed", typed->removed},
                       {"inserted", typed->inserted}};
  } else {
    line["sgf"] = writeSgf(tree);
  }
  return line.dump() + '\n';
}

std::string placeLine(const Document& document, const MatchState& match, std::int64_t serial) {
  return stateOf(document, match, serial).dump() + '\n';
}

std::optional<RestoredGame> restoreJournal(const AutosaveStore::Content& content) {
  try {
    return readJournal(content);
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace gomoku
