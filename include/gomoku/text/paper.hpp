#pragma once

#include <vector>

#include "gomoku/controller/learn/homework.hpp"
#include "gomoku/records/drawing.hpp"

/// Pages for the printer, in the player's language. Each is what stands within the margins.
namespace gomoku {

/// The diagram of the line on show at its end, and then its comments.
std::vector<Drawing> gamePages(const Timeline& timeline);

/// The chosen problems, six to a page, and then their answers in the same places. A page can be had
/// alone, so that a preview costs the same for any number of them.
int homeworkPageCount(const HomeworkSheet& sheet);
Drawing homeworkPage(const HomeworkSheet& sheet, int index);
std::vector<Drawing> homeworkPages(const HomeworkSheet& sheet);

}  // namespace gomoku
