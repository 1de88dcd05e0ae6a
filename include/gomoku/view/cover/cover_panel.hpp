#pragma once

#include <wx/menu.h>
#include <wx/window.h>

#include <vector>

namespace gomoku {

/// The boss key's work view: a picture of a spreadsheet.
class CoverPanel final : public wxWindow {
 public:
  explicit CoverPanel(wxWindow& parent);

  /// Menus that look like a spreadsheet's and do nothing.
  static wxMenuBar* createMenus();

 private:
  using Row = std::vector<wxString>;

  void moveSelection(int keyCode);
  void paint();
  void paintGrid(wxDC& dc) const;
  void paintFigures(wxDC& dc) const;
  void paintBars(wxDC& dc) const;

  /// Column and row 0 are the headings.
  wxRect cell(int column, int row) const;

  std::vector<Row> rows_;
  wxPoint selection_{2, 3};
};

}  // namespace gomoku
