#pragma once

#include <wx/string.h>

#include <string>

#include "gomoku/controller/notice.hpp"

/// What is said of moves gone by and of files, in the player's language.
namespace gomoku {

/// The start of a text from a file, fit for one line.
wxString excerptText(const std::string& utf8, std::size_t mostCharacters);

wxString fileNameText(const std::string& path);
wxString fileAndFolderText(const std::string& path);

/// "Black H8"
wxString moveText(Placement move);

wxString textOf(const notice::TakenBack& taken);
wxString textOf(const notice::Reached& reached);
wxString textOf(const notice::Opened& opened);
wxString textOf(const notice::NotUnderstood& refusal);
wxString textOf(const notice::NotRead& failure);
wxString textOf(const notice::Written& written);
wxString textOf(const notice::NotWritten& failure);

}  // namespace gomoku
