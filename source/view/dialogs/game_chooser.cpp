#include "view/dialogs/game_chooser.hpp"

#include <wx/intl.h>
#include <wx/listbox.h>

#include "gomoku/model/game/replay.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

wxString headerText(const GameTree& game, std::string_view name) {
  for (const Property& property : game.notes(GameTree::kRoot).others) {
    if (property.name == name && !property.values.empty()) {
      return excerptText(property.values.front(), 24);
    }
  }
  return {};
}

wxString gameSummary(const GameTree& game) {
  const Position end = replayMainLine(game, game.variant()).position;
  const wxString black = headerText(game, "PB");
  const wxString white = headerText(game, "PW");
  const wxString title =
      black.empty() && white.empty() ? headerText(game, "GN") : black + L" – " + white;
  return joined(joined(title, moveCountText(end.moveCount())),
                joined(end.isOver() ? stateText(end) : wxString(), variantText(game.variant())));
}

}  // namespace

std::optional<int> chooseGame(wxWindow& parent, const Record& record) {
  if (record.games.size() == 1) {
    return 0;
  }
  wxArrayString rows;
  for (const GameTree& game : record.games) {
    rows.Add(wxString::Format("%zu.  %s", rows.size() + 1, gameSummary(game)));
  }
  wxDialog dialog(&parent, wxID_ANY, _("Choose a game"), wxDefaultPosition, wxDefaultSize,
                  wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
  auto* list = new wxListBox(&dialog, wxID_ANY, wxDefaultPosition, dialog.FromDIP(wxSize(560, 300)),
                             rows, wxLB_SINGLE | wxLB_HSCROLL);
  native::setAccessibleName(*list, _("Games"));
  native::selectRow(*list, 0);
  list->Bind(wxEVT_LISTBOX_DCLICK, [&](wxCommandEvent&) { dialog.EndModal(wxID_OK); });
  const auto flags = wxSizerFlags().Expand().Border(wxALL, dialog.FromDIP(kGutter));
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(list, wxSizerFlags(flags).Proportion(1));
  column->Add(createAcceptRow(dialog, _("Open")), flags);
  dialog.SetSizerAndFit(column);
  dialog.CentreOnParent();
  list->SetFocus();
  return dialog.ShowModal() == wxID_OK ? std::optional(std::max(list->GetSelection(), 0))
                                       : std::nullopt;
}

}  // namespace gomoku
