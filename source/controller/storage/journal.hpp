#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/controller/ports/autosave_store.hpp"
#include "gomoku/controller/session/session.hpp"

/// The texts of an autosave, which docs/storage.md defines: a journal of JSON lines that begins
/// with the whole game and goes on with its edits, and the place. `serial` ties a place to its
/// line.
namespace gomoku {

std::string journalStart(const Document& document, const MatchState& match, std::int64_t serial);

/// With `onlyLastEdit` the line may hold just that edit, and otherwise it holds the tree.
std::string journalLine(const Document& document, const MatchState& match, std::int64_t serial,
                        bool onlyLastEdit);

std::string placeLine(const Document& document, const MatchState& match, std::int64_t serial);

struct RestoredGame {
  SavedGame game;
  std::int64_t serial = 0;
  /// The length of the journal's first line, if more may be appended as it stands.
  std::optional<std::size_t> startBytes;
};

/// Nothing if the journal is damaged. A last line that was cut short, and a damaged or stale place,
/// are passed over.
std::optional<RestoredGame> restoreJournal(const AutosaveStore::Content& content);

/// The same for format version 1.
std::optional<RestoredGame> restoreVersion1(const AutosaveStore::Content& content);

}  // namespace gomoku
