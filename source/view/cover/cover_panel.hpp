#pragma once

#include <wx/menu.h>
#include <wx/window.h>

#include <optional>

#include "view/cover/budget.hpp"

namespace gomoku {

/// The boss key's work view: a spreadsheet that takes typing, and keeps none of it.
class CoverPanel final : public wxWindow {
 public:
  explicit CoverPanel(wxWindow& parent);

  /// Menus that look like a spreadsheet's and do nothing.
  static wxMenuBar* createMenus();

  const Budget& budget() const { return budget_; }

 private:
  bool takeKey(int keyCode);
  void type(wxChar character);
  void select(wxPoint selection);
  void selectAt(wxPoint pointer);
  void paint();
  void paintGrid(wxDC& dc) const;
  void paintFigures(wxDC& dc) const;
  void paintBars(wxDC& dc) const;

  /// Column and row 0 are the headings.
  wxRect cell(int column, int row) const;

  Budget budget_;
  std::optional<wxString> typed_;
  wxPoint selection_{2, 3};
};

}  // namespace gomoku
