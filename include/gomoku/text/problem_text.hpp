#pragma once

#include <wx/string.h>

#include "gomoku/controller/notice.hpp"

/// What is said of the problems that a player composes, in the player's language.
namespace gomoku {

/// "J9 solves it too." Empty for a problem that has one solution, or is not checked yet.
wxString problemWarningText(const Problem& problem);

/// One line for a list: the number, any warning, the side to move and the comment.
wxString problemRowText(int number, const Problem& problem);

wxString textOf(const notice::ProblemsAdded& added);
wxString textOf(const notice::ProblemsChecked& checked);

}  // namespace gomoku
