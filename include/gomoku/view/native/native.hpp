#pragma once

#include <wx/button.h>
#include <wx/dc.h>
#include <wx/listbox.h>
#include <wx/string.h>
#include <wx/window.h>

#include <functional>
#include <memory>

#include "gomoku/controller/input/boss_key.hpp"

/// What wxWidgets does not offer portably. Each toolkit has one file that defines it.
namespace gomoku::native {

/// Draws an area of the board, in the board's coordinates.
using CellPainter = std::function<void(wxDC&, const wxRect&)>;

/// A button with no look and no minimum size of its own: the board shows through it, or, where
/// buttons are opaque, is drawn on it by `paint`.
wxButton* createCell(wxWindow& board, const CellPainter& paint);

void setAccessibleName(wxWindow& window, const wxString& name);

/// Selects a row and scrolls to it, so that the arrow keys go on from there. It sends no event.
void selectRow(wxListBox& list, int row);

/// Sees the program's keys while it lives.
class KeyWatch {
 public:
  virtual ~KeyWatch() = default;
};

/// Reports every key, also those that go to a menu or a native dialog. It consumes none.
std::unique_ptr<KeyWatch> watchKeys(std::function<void(KeyStroke)> report);

}  // namespace gomoku::native
