#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "gomoku/controller/ports/autosave_store.hpp"
#include "gomoku/controller/storage/autosave.hpp"

/// The texts of an autosave, which docs/storage.md defines: a journal of JSON lines that begins
/// with the whole game and goes on with its edits, and the place. `serial` ties a place to its
/// line.
namespace gomoku {

std::string journalStart(const Document& document, const MatchState& match, std::int64_t serial);

/// With `onlyLastEdit` the line may hold just that edit, and otherwise it holds the tree.
std::string journalLine(const Document& document, const MatchState& match, std::int64_t serial,
                        bool onlyLastEdit);
std::string placeLine(const Document& document, const MatchState& match, std::int64_t serial);

/// Reads versions 2 and 3. Nothing if the journal is damaged. A last line that was cut short, and a
/// damaged or stale place, are passed over.
std::optional<RestoredGame> restoreJournal(const AutosaveStore::Content& content);

/// The same for format version 1.
std::optional<RestoredGame> restoreVersion1(const AutosaveStore::Content& content);

inline constexpr int kJournalVersion = 3;

/// What a state calls each Origin, in their order.
inline constexpr std::array<std::string_view, 3> kOriginKeywords{"game", "record", "copy"};

}  // namespace gomoku
