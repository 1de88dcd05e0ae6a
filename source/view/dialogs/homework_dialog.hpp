#pragma once

#include <wx/window.h>

#include "gomoku/controller/learn/homework.hpp"
#include "gomoku/controller/window/display.hpp"

namespace gomoku {

/// Lets the player choose the sheet's problems and title, beside a preview. True if it is to be
/// printed, and then it has a problem and all its answers.
bool askAboutHomework(wxWindow& parent, HomeworkSheet& sheet, const Display& display);

}  // namespace gomoku
