#include "view/widgets/table.hpp"

#include <wx/settings.h>

#include <algorithm>
#include <utility>

#include "gomoku/view/native/native.hpp"

namespace gomoku {

int tableRowHeight(const wxWindow& table) {
  // With room for the taller lines of Chinese and Japanese.
  return table.GetCharHeight() + table.FromDIP(7);
}

int tableHeight(const wxWindow& table, int rows) {
  return rows * (tableRowHeight(table) + table.FromDIP(2)) + table.FromDIP(4);
}

wxDataViewListCtrl* createTable(wxWindow& parent, int rows, long style) {
  const wxSize size(parent.FromDIP(100), tableHeight(parent, rows));
  auto* table = new wxDataViewListCtrl(&parent, wxID_ANY, wxDefaultPosition, size,
                                       wxDV_SINGLE | wxBORDER_THEME | style);
  table->SetRowHeight(tableRowHeight(parent));
  return table;
}

void fixColumnWidth(wxDataViewColumn& column, const wxString& widest) {
  const wxWindow& table = *column.GetOwner();
  const int width = table.GetTextExtent(widest).x + table.FromDIP(16);
  column.SetMinWidth(width);
  column.SetWidth(width);
}

void stretchColumn(wxDataViewListCtrl& table, unsigned column) {
  table.Bind(wxEVT_SIZE, [&table, column](wxSizeEvent& event) {
    event.Skip();
    int room =
        table.GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, &table) - table.FromDIP(6);
    // The last column takes up any slack by itself, so its present width says nothing.
    for (unsigned other = 0; other < table.GetColumnCount(); ++other) {
      room -= other == column ? 0 : table.GetColumn(other)->GetMinWidth();
    }
    table.GetColumn(column)->SetWidth(std::max(room, table.FromDIP(40)));
  });
}

void showRows(wxDataViewListCtrl& table, const std::vector<std::vector<wxVariant>>& rows) {
  const wxEventBlocker quiet(&table, wxEVT_DATAVIEW_SELECTION_CHANGED);
  while (std::cmp_greater(table.GetItemCount(), rows.size())) {
    table.DeleteItem(table.GetItemCount() - 1);
  }
  for (unsigned row = 0; row < rows.size(); ++row) {
    if (std::cmp_greater_equal(row, table.GetItemCount())) {
      wxVector<wxVariant> cells;
      for (const wxVariant& cell : rows[row]) {
        cells.push_back(cell);
      }
      table.AppendItem(cells);
      continue;
    }
    for (unsigned column = 0; column < rows[row].size(); ++column) {
      wxVariant shown;
      table.GetValue(shown, row, column);
      if (shown != rows[row][column]) {
        table.SetValue(rows[row][column], row, column);
        // Without this GTK draws the new value, but tells a screen reader the old one.
        table.GetStore()->RowChanged(row);
      }
    }
  }
}

void selectRow(wxDataViewCtrl& table, const wxDataViewItem& row) {
  const wxEventBlocker quiet(&table, wxEVT_DATAVIEW_SELECTION_CHANGED);
  table.Select(row);
  native::moveCursorToSelection(table);
  table.EnsureVisible(row);
}

}  // namespace gomoku
