#pragma once

#include <wx/dc.h>
#include <wx/window.h>

#include <functional>
#include <vector>

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/model/game/timeline.hpp"
#include "gomoku/records/diagram.hpp"

namespace gomoku {

/// In the largest square at the top left of `area`.
void drawDiagram(wxDC& dc, const InkDiagram& diagram, const wxRect& area);

/// Draws within the margins of a sheet of any size.
using PaperPage = std::function<void(wxDC&, const wxRect&)>;

/// The diagram of the line on show at its end, and then its comments.
std::vector<PaperPage> gamePages(const Timeline& timeline);

/// Six problems to a page, and their answers on the last.
std::vector<PaperPage> problemPages(const std::vector<Puzzle>& puzzles);

/// Asks for the printer, and says so if it fails.
void print(wxWindow& parent, std::vector<PaperPage> pages);

}  // namespace gomoku
