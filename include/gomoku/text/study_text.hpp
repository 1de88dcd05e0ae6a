#pragma once

#include <wx/string.h>

#include "gomoku/controller/study/editor.hpp"

/// What is said of marks and of the editor's tools, in the player's language.
namespace gomoku {

wxString toolText(Tool tool);
wxString pointMarkText(PointMark mark);
wxString moveMarkText(MoveMark mark);

/// "!", "??" and the like.
wxString moveMarkSign(MoveMark mark);

/// "Black H8 · the words that were found"
wxString searchMatchText(const GameTree& tree, NodeId node, const std::string& excerpt);

}  // namespace gomoku
