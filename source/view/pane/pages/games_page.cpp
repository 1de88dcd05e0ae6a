#include "view/pane/pages/games_page.hpp"

#include <wx/intl.h>

#include <utility>

#include "gomoku/records/narrowed.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "view/controls.hpp"
#include "view/widgets/table.hpp"

namespace gomoku {

/// Reads a game only when its row comes into view.
class FoundGames final : public wxDataViewVirtualListModel {
 public:
  explicit FoundGames(GamesInput& input) : input_(input) {}

  void GetValueByRow(wxVariant& value, unsigned row, unsigned /*column*/) const override {
    const std::vector<Explorer::Row>& rows = input_.explorer().findings().rows;
    value = row < rows.size() ? textOfGame(rows[row].game) : wxString();
  }

  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
    return false;
  }

 private:
  static std::string summaryOf(const GameTree& game) { return gameSummaryText(game).utf8_string(); }

  wxString textOfGame(int game) const {
    const wxString heading = wxString::FromUTF8(input_.explorer().headingOf(game)) + "  ";
    try {
      return heading + wxString::FromUTF8(input_.summary(game, &summaryOf));
    } catch (const RecordError& error) {
      return heading + errorText(error);
    }
  }

  GamesInput& input_;
};

GamesPage::GamesPage(wxWindow& parent, const ViewContext& context, GamesInput& input)
    : PanePage(parent, context), input_(input) {
  addSources();
  addGames();
  addFilters();
}

void GamesPage::addGames() {
  count_ = createLabel(*this, wxST_ELLIPSIZE_END);
  count_->SetMinSize({1, GetCharHeight() * 5 / 4});
  GetSizer()->Add(count_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
  games_ = new wxDataViewCtrl(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, 90)),
                              wxDV_SINGLE | wxDV_NO_HEADER | wxBORDER_THEME);
  // A column of no fixed width would measure every row.
  games_->AppendTextColumn(wxString(), 0, wxDATAVIEW_CELL_INERT, FromDIP(620))
      ->GetRenderer()
      ->EnableEllipsize(wxELLIPSIZE_END);
  const wxObjectDataPtr<FoundGames> rows(new FoundGames(input_));
  games_->AssociateModel(rows.get());
  rows_ = rows.get();
  add(games_, _("Games"), 1);
  games_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { openSelectedGame(); });
  const std::vector<wxButton*> buttons =
      addActions({{_("Open"), [this] { openSelectedGame(); }},
                  {_("Erase the earlier games..."), [this] { input_.askAndEraseEarlierGames(); }}});
  open_ = buttons[0];
  erase_ = buttons[1];
}

void GamesPage::openSelectedGame() {
  const unsigned row = games_->HasSelection() ? rows_->GetRow(games_->GetSelection()) : 0;
  leave();
  input_.open(row);
}

void GamesPage::focusList() {
  if (rows_->GetCount() > 0) {
    selectRow(*games_, rows_->GetItem(0));
    games_->SetFocus();
  }
}

void GamesPage::addFilters() {
  wxSizer& grid = addGrid();
  addRow(*this, grid, _("Player:"), [&] { return player_ = new wxTextCtrl(this, wxID_ANY); });
  addRow(*this, grid, _("Date:"), [&] { return date_ = new wxTextCtrl(this, wxID_ANY); });
  date_->SetHint("2024-05..2025");
  result_ = addChoiceRow(*this, grid, _("Result:"));
  result_->Append(std::vector{_("Any"), _("Black wins"), _("White wins"), _("Draw"),
                              _("That player won"), _("That player lost")});
  opening_ = addChoiceRow(*this, grid, _("Opening:"));
  opening_->Append(std::vector(namedOpenings().size() + 1, _("Any")));
  opening_->SetMinSize({FromDIP(100), wxDefaultCoord});
  byPosition_ = new wxCheckBox(this, wxID_ANY, _("Only games that reach this position"));
  add(byPosition_, byPosition_->GetLabel());
  showFilters();
  for (const auto& type : {wxEVT_TEXT, wxEVT_CHOICE, wxEVT_CHECKBOX}) {
    Bind(type, [this](wxCommandEvent&) { filter(); });
  }
}

void GamesPage::showFilters() {
  shownFilter_ = input_.explorer().filter();
  player_->ChangeValue(wxString::FromUTF8(shownFilter_.player));
  date_->ChangeValue(wxString::FromUTF8(shownFilter_.date));
  result_->SetSelection(static_cast<int>(shownFilter_.result));
  opening_->SetSelection(shownFilter_.opening == nullptr
                             ? 0
                             : static_cast<int>(shownFilter_.opening - namedOpenings().data()) + 1);
  byPosition_->SetValue(shownFilter_.byPosition);
}

void GamesPage::addSources() {
  addActions({{_("Earlier games"), [this] { commands().execute(Command::EarlierGames); }},
              {_("This record"), [this] { input_.listOpenRecord(); }},
              {_("File..."), [this] { input_.askAndListFile(); }},
              {_("Folder..."), [this] { input_.askAndListFolder(); }}});
}

void GamesPage::filter() {
  const int opening = opening_->GetSelection();
  input_.setFilter({.player = player_->GetValue().utf8_string(),
                    .date = narrowed(date_->GetValue().utf8_string()),
                    .result = static_cast<GameFilter::Result>(result_->GetSelection()),
                    .opening = opening > 0 ? &namedOpenings()[opening - 1] : nullptr,
                    .byPosition = byPosition_->GetValue()});
  shownFilter_ = input_.explorer().filter();
  update();
}

void GamesPage::showContent() {
  input_.refresh();
  const Explorer& explorer = input_.explorer();
  const Explorer::Findings& findings = explorer.findings();
  if (shownFilter_ != explorer.filter()) {
    showFilters();
  }
  if (std::exchange(shownVersion_, explorer.version()) == explorer.version()) {
    return;
  }
  const int total = explorer.gameCount();
  const auto found = static_cast<int>(findings.rows.size());
  wxString count = wxString::Format(
      explorer.listsEarlierGames() ? _("%d of %d earlier games") : _("%d of %d games"), found,
      total);
  if (explorer.indexedCount() < total) {
    count = dotted(count, wxString::Format(_("reading, %s"),
                                           percentText(1.0 * explorer.indexedCount() / total)));
  }
  showText(*count_, total > 0 ? count : _("Choose which games to list."));
  if (rows_->GetCount() != findings.rows.size()) {
    rows_->Reset(found);
  }
  showIf(*open_, found > 0);
  showIf(*erase_, explorer.listsEarlierGames());
  games_->Refresh();
  std::vector<wxString> openings{_("Any")};
  for (const NamedOpening& each : namedOpenings()) {
    const auto games = findings.openings.find(&each);
    openings.push_back(wxString::Format("%s  (%d)", openingNameText(each),
                                        games == findings.openings.end() ? 0 : games->second));
  }
  showRows(*opening_, openings);
}

}  // namespace gomoku
