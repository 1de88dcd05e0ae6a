#include <nlohmann/json.hpp>

#include "controller/storage/journal.hpp"
#include "controller/storage/match_json.hpp"
#include "gomoku/records/saving.hpp"

namespace gomoku {
namespace {

/// Node ids do not outlive the program, so a node is named by the way to it: how many levels down
/// it lies, and at which levels, counted up from it, the way takes another child than the first.
nlohmann::json pathTo(const GameTree& tree, NodeId node) {
  nlohmann::json turns = nlohmann::json::array();
  int height = 0;
  for (; node != GameTree::kRoot; node = tree.parent(node), ++height) {
    if (const int index = tree.childIndex(node).value(); index > 0) {
      turns.push_back({height, index});
    }
  }
  return {{"depth", height}, {"turns", std::move(turns)}};
}

nlohmann::json copyJson(const StoredCopy& copy, Revision revision) {
  return {{"name", copy.name},
          {"current", copy.revision == revision},
          {"fingerprint", copy.fingerprint ? nlohmann::json(*copy.fingerprint) : nlohmann::json()}};
}

nlohmann::json stateOf(const Document& document, const MatchState& match, std::int64_t serial) {
  const GameTree& tree = document.game().tree();
  const DocumentFacts& facts = document.facts();
  nlohmann::json state{{"serial", serial},
                       {"cursor", pointName(document.game().cursor())},
                       {"shown", pathTo(tree, document.timeline().place().shown)},
                       {"end", pathTo(tree, document.timeline().place().end)},
                       {"kept", copyJson(facts.kept, facts.revision)},
                       {"date", facts.date},
                       {"origin", kOriginKeywords.at(static_cast<std::size_t>(facts.origin))}};
  if (facts.takenBack) {
    state["taken_back"] = pathTo(tree, *facts.takenBack);
  }
  if (facts.file) {
    nlohmann::json file = copyJson(*facts.file, facts.revision);
    file["format"] = facts.file->format->keyword;
    file["encoding"] = facts.file->encoding;
    file["incomplete"] = facts.file->isIncomplete;
    state["file"] = std::move(file);
  }
  writeMatchState(match, state);
  return state;
}

}  // namespace

std::string journalStart(const Document& document, const MatchState& match, std::int64_t serial) {
  nlohmann::json line{{"version", kJournalVersion},
                      {"sgf", writeSgf(document.game().tree())},
                      {"state", stateOf(document, match, serial)}};
  if (const auto& collection = document.facts().collection) {
    line["collection"] = collection->record->text();
    line["index"] = collection->index;
  }
  return line.dump() + '\n';
}

std::string journalLine(const Document& document, const MatchState& match, std::int64_t serial,
                        bool onlyLastEdit) {
  const GameTree& tree = document.game().tree();
  const Document::SmallEdit* const edit = onlyLastEdit ? &document.lastEdit() : nullptr;
  nlohmann::json line{{"state", stateOf(document, match, serial)}};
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

}  // namespace gomoku
