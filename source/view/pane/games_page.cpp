#include "view/pane/games_page.hpp"

#include <wx/intl.h>

#include <utility>

#include "gomoku/records/narrowed.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/opening_text.hpp"
#include "gomoku/text/record_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

/// Reads a game only when its row comes into view.
class FoundGames final : public wxListCtrl {
 public:
  FoundGames(wxWindow& parent, GamesInput& input)
      : wxListCtrl(&parent, wxID_ANY, wxDefaultPosition, parent.FromDIP(wxSize(100, 100)),
                   wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxLC_NO_HEADER | wxBORDER_THEME),
        input_(input) {
    AppendColumn(wxString(), wxLIST_FORMAT_LEFT, FromDIP(560));
    // A screen reader cannot see the rows of this control on GTK, so it is named after the chosen
    // one.
    Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent& event) {
      native::setAccessibleName(
          FindFocus() != nullptr && IsDescendant(FindFocus()) ? *FindFocus() : *this,
          joinedName(_("Games"), OnGetItemText(event.GetIndex(), 0)));
    });
  }

  wxString OnGetItemText(long row, long /*column*/) const override {
    const std::vector<Explorer::Row>& rows = input_.explorer().findings().rows;
    if (row >= std::ssize(rows)) {
      return {};
    }
    try {
      return wxString::Format("%d.  %s", rows[row].game + 1,
                              wxString::FromUTF8(input_.summary(rows[row].game, &summaryOf)));
    } catch (const RecordError& error) {
      return errorText(error);
    }
  }

 private:
  static std::string summaryOf(const GameTree& game) { return gameSummaryText(game).utf8_string(); }

  GamesInput& input_;
};

}  // namespace

GamesPage::GamesPage(wxWindow& parent, const PaneContext& context, GamesInput& input)
    : PanePage(parent, context), input_(input) {
  addFilters();
  count_ = createLabel(*this, wxST_ELLIPSIZE_END);
  count_->SetMinSize({1, GetCharHeight() * 5 / 4});
  GetSizer()->Add(count_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
  games_ = new FoundGames(*this, input);
  add(games_, _("Games"), 1);
  games_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent& event) {
    leave();
    input_.open(event.GetIndex());
  });
  addCaption(_("Played next: games and score"));
  moves_ =
      addList(_("Played next: games and score"), 1, [this](int row) { input_.playNextMove(row); });
  addSources();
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
  const GameFilter& chosen = input_.explorer().filter();
  player_->ChangeValue(wxString::FromUTF8(chosen.player));
  date_->ChangeValue(wxString::FromUTF8(chosen.date));
  result_->SetSelection(static_cast<int>(chosen.result));
  opening_->SetSelection(chosen.opening == nullptr
                             ? 0
                             : static_cast<int>(chosen.opening - namedOpenings().data()) + 1);
  byPosition_->SetValue(chosen.byPosition);
  for (const auto& type : {wxEVT_TEXT, wxEVT_CHOICE, wxEVT_CHECKBOX}) {
    Bind(type, [this](wxCommandEvent&) { filter(); });
  }
}

void GamesPage::addSources() {
  addActions({{_("This record"), [this] { input_.listOpenRecord(); }},
              {_("Earlier games"), [this] { input_.listEarlierGames(); }}});
  addActions({{_("File..."), [this] { input_.askAndListFile(); }},
              {_("Folder..."), [this] { input_.askAndListFolder(); }}});
}

void GamesPage::filter() {
  const int opening = opening_->GetSelection();
  input_.setFilter({player_->GetValue().utf8_string(), narrowed(date_->GetValue().utf8_string()),
                    static_cast<GameFilter::Result>(result_->GetSelection()),
                    opening > 0 ? &namedOpenings()[opening - 1] : nullptr,
                    byPosition_->GetValue()});
  update();
}

void GamesPage::update() {
  input_.refresh();
  const Explorer& explorer = input_.explorer();
  const Explorer::Findings& findings = explorer.findings();
  if (std::exchange(shownVersion_, explorer.version()) == explorer.version()) {
    return;
  }
  const int total = explorer.gameCount();
  showText(
      *count_,
      dotted(wxString::Format(_("%d of %d games"), static_cast<int>(findings.rows.size()), total),
             explorer.indexedCount() < total
                 ? wxString::Format(_("indexing, %s"),
                                    percentText(1.0 * explorer.indexedCount() / total))
                 : wxString()));
  if (games_->GetItemCount() != std::ssize(findings.rows)) {
    games_->SetItemCount(static_cast<long>(findings.rows.size()));
  }
  games_->Refresh();
  std::vector<wxString> openings{_("Any")};
  for (const NamedOpening& each : namedOpenings()) {
    const auto found = findings.openings.find(&each);
    openings.push_back(wxString::Format("%s  (%d)", openingNameText(each),
                                        found == findings.openings.end() ? 0 : found->second));
  }
  showRows(*opening_, openings);
  showNextMoves(findings);
}

void GamesPage::showNextMoves(const Explorer::Findings& findings) {
  std::vector<wxString> rows;
  for (const auto& [point, games, wins, draws, losses] : findings.moves) {
    const int decided = wins + draws + losses;
    rows.push_back(wxString::Format(
        L"%s   ×%d   %s", pointName(point), games,
        decided == 0
            ? wxString()
            : wxString::Format(L"%s  (+%d =%d −%d)", percentText((wins + draws / 2.0) / decided),
                               wins, draws, losses)));
  }
  for (const std::string& note : findings.notes) {
    rows.push_back(L"“" + excerptText(note, 200) + L"”");
  }
  showRows(*moves_, rows);
}

}  // namespace gomoku
