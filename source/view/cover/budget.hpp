#pragma once

#include <wx/gdicmn.h>
#include <wx/string.h>

#include <map>
#include <optional>
#include <utility>

namespace gomoku {

/// The cells of the work view's sheet, counted from 1. Its totals follow what is typed.
class Budget {
 public:
  static constexpr int kColumns = 6;
  static constexpr int kRows = 14;

  Budget();

  /// As the sheet shows it.
  wxString shown(wxPoint cell) const;

  /// As the formula bar shows it.
  wxString entry(wxPoint cell) const;

  bool isNumber(wxPoint cell) const { return amountAt(cell).has_value(); }
  void enter(wxPoint cell, const wxString& text) { entries_[{cell.x, cell.y}] = text; }

 private:
  /// The cells that a total adds up; empty for any other cell.
  wxRect summedBy(wxPoint cell) const;
  std::optional<long long> amountAt(wxPoint cell) const;

  std::map<std::pair<int, int>, wxString> entries_;
};

}  // namespace gomoku
