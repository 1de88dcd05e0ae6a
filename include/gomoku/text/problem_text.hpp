#pragma once

#include <wx/string.h>

#include <vector>

#include "gomoku/controller/notice.hpp"

/// What is said of the problems that a player composes, in the player's language.
namespace gomoku {

/// "It has a second solution: J9." Empty for a problem with one solution, or one not yet checked.
wxString problemWarningText(const Problem& problem);

/// A line for each problem: its number, a warning or else the side to move, and its comment.
std::vector<wxString> problemRowsText(const std::vector<Problem>& problems);

wxString textOf(const notice::ProblemsAdded& added);
wxString textOf(const notice::ProblemsChecked& checked);

}  // namespace gomoku
