#pragma once

#include <wx/filename.h>
#include <wx/window.h>

#include <optional>

#include "gomoku/controller/ports/window_port.hpp"

namespace gomoku {

std::optional<wxString> askForRecordToOpen(wxWindow& parent, const wxString& folder);

std::optional<wxString> askForFolderOfRecords(wxWindow& parent, const wxString& folder);
std::optional<wxString> askForProgram(wxWindow& parent);

/// The name's extension decides the format; a name without a known one gets the filter's.
std::optional<SaveTarget> askWhereToSaveRecord(wxWindow& parent, wxFileName suggestion);

std::optional<wxString> askWhereToSaveProblems(wxWindow& parent, const wxFileName& suggestion);
std::optional<wxString> askWhereToSavePicture(wxWindow& parent, wxFileName suggestion);

}  // namespace gomoku
