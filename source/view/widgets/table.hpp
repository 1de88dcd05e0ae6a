#pragma once

#include <wx/dataview.h>

#include <vector>

/// Short lists of several columns.
namespace gomoku {

/// It has no columns yet, and is as high as `rows` of text.
wxDataViewListCtrl* createTable(wxWindow& parent, int rows, long style = wxDV_NO_HEADER);
int tableRowHeight(const wxWindow& table);

/// The height that shows so many rows whole.
int tableHeight(const wxWindow& table, int rows);

/// The column keeps this width, as wide as `widest` and a margin.
void fixColumnWidth(wxDataViewColumn& column, const wxString& widest);

/// Has one column take the width that the others leave, whenever the table changes its size.
void stretchColumn(wxDataViewListCtrl& table, unsigned column);

/// Touches only the cells that differ, which keeps the scroll position and a screen reader's place.
void showRows(wxDataViewListCtrl& table, const std::vector<std::vector<wxVariant>>& rows);

/// Selects a row and scrolls to it, so that the arrow keys go on from there. It sends no event.
void selectRow(wxDataViewCtrl& table, const wxDataViewItem& row);

}  // namespace gomoku
