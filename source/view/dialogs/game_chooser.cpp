#include "view/dialogs/game_chooser.hpp"

#include <wx/dataview.h>
#include <wx/intl.h>

#include <map>

#include "gomoku/text/history_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

/// Reads a game only when its row comes into view, since a file may hold a million.
class GameRows final : public wxDataViewVirtualListModel {
 public:
  explicit GameRows(const GameList& games)
      : wxDataViewVirtualListModel(games.count), games_(games) {}

  void GetValueByRow(wxVariant& value, unsigned row, unsigned /*column*/) const override {
    wxString& text = texts_[row];
    if (text.empty()) {
      text = wxString::Format("%u.  %s", row + 1, summaryOf(static_cast<int>(row)));
    }
    value = text;
  }

  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
    return false;
  }

 private:
  wxString summaryOf(int index) const {
    try {
      return gameSummaryText(games_.game(index));
    } catch (const RecordError& error) {
      return errorText(error);
    }
  }

  const GameList& games_;
  mutable std::map<unsigned, wxString> texts_;
};

}  // namespace

std::optional<int> chooseAmongGames(wxWindow& parent, const GameList& games) {
  wxDialog dialog(&parent, wxID_ANY, _("Choose a game"), wxDefaultPosition, wxDefaultSize,
                  wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
  const wxSize size = withinScreen(dialog, dialog.FromDIP(wxSize(620, 260)));
  auto* list =
      new wxDataViewCtrl(&dialog, wxID_ANY, wxDefaultPosition, size, wxDV_SINGLE | wxDV_NO_HEADER);
  const wxObjectDataPtr<GameRows> rows(new GameRows(games));
  // A column of no fixed width would measure every row.
  list->AppendTextColumn(wxString(), 0, wxDATAVIEW_CELL_INERT, size.x / 2)
      ->GetRenderer()
      ->EnableEllipsize(wxELLIPSIZE_END);
  list->AssociateModel(rows.get());
  native::setAccessibleName(*list, _("Games"));
  if (games.count > 0) {
    list->SetCurrentItem(rows->GetItem(0));
    list->Select(rows->GetItem(0));
  }
  list->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [&](wxDataViewEvent&) { dialog.EndModal(wxID_OK); });
  const auto flags = wxSizerFlags().Expand().Border(wxALL, dialog.FromDIP(kGutter));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(list, wxSizerFlags(flags).Proportion(1));
  column->Add(createAcceptRow(dialog, _("Open")), flags);
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  list->SetFocus();
  if (dialog.ShowModal() != wxID_OK || !list->HasSelection()) {
    return std::nullopt;
  }
  return static_cast<int>(rows->GetRow(list->GetSelection()));
}

}  // namespace gomoku
