#pragma once

#include <wx/string.h>

#include <string>

#include "gomoku/controller/notice.hpp"

/// What is said of moves gone by and of files, in the player's language.
namespace gomoku {

/// The start of a UTF-8 text from a file, fit for one line.
wxString excerptText(const std::string& text, std::size_t mostCharacters);

wxString fileNameText(const std::string& path);
wxString fileAndFolderText(const std::string& path);

wxString fileFaultText(FileFault fault);
/// A record's name for our own engine is translated.
wxString recordedPlayerText(const std::string& name);
/// The players, or else the game's own name. Empty if it has neither.
wxString gameTitleText(const GameTree& game);

/// "ann – bob, Black wins, Moves: 9, Freestyle, 15×15, 2026-12-25"
wxString gameSummaryText(const GameTree& game);

/// "Black H8", "White passes", "Swap"
wxString actionText(const Action& action);

wxString textOf(const notice::TakenBack& taken);
wxString textOf(const notice::Reached& reached);
wxString textOf(const notice::VariationDeleted& deleted);
wxString textOf(const notice::EditReverted& reverted);
wxString textOf(const notice::NotReadable& refusal);
wxString textOf(const notice::Opened& opened);
wxString textOf(const notice::Merged& merged);
wxString textOf(const notice::NotUnderstood& refusal);
wxString textOf(const notice::NotRead& failure);
wxString textOf(const notice::Written& written);
wxString textOf(const notice::NotWritten& failure);

}  // namespace gomoku
