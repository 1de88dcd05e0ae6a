#include "view/pane/games/filter_box.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <array>

#include "gomoku/records/narrowed.hpp"
#include "gomoku/text/games_text.hpp"
#include "view/controls.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {
namespace {

constexpr std::array kFilterColours{Stone::None, Stone::Black, Stone::White};

}  // namespace

FilterBox::FilterBox(wxWindow& parent, const Explorer& explorer,
                     const std::function<void(const GameFilter&)>& apply)
    : wxPanel(&parent), explorer_(explorer) {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(createGrid(), wxSizerFlags().Expand());
  byPosition_ = new wxCheckBox(this, wxID_ANY, _("Only games that reach this position"));
  GetSizer()->Add(byPosition_, wxSizerFlags().Border(wxTOP, FromDIP(4)));

  for (const auto& type : {wxEVT_TEXT, wxEVT_CHOICE, wxEVT_CHECKBOX}) {
    Bind(type, [this, apply](wxCommandEvent&) { apply(chosenFilter()); });
  }
  clear_->Bind(wxEVT_BUTTON, [this, apply](wxCommandEvent&) {
    focusPlayer();
    apply({});
  });
}

wxSizer* FilterBox::createGrid() {
  auto* grid = new wxFlexGridSizer(4, FromDIP(wxSize(6, 4)));
  grid->AddGrowableCol(1);
  grid->AddGrowableCol(3);
  addRow(*this, *grid, _("Player:"), [&] { return player_ = new wxTextCtrl(this, wxID_ANY); });
  colour_ = addChoiceRow(*this, *grid, _("Colour:"));
  colour_->Append(std::vector{_("Any"), _("As Black"), _("As White")});
  addRow(*this, *grid, _("Date:"), [&] { return date_ = new wxTextCtrl(this, wxID_ANY); });
  date_->SetHint("2024-05..2025");
  result_ = addChoiceRow(*this, *grid, _("Result:"));
  result_->Append(std::vector{_("Any"), _("Black wins"), _("White wins"), _("Draw"),
                              _("That player won"), _("That player lost")});
  opening_ = addChoiceRow(*this, *grid, _("Opening:"));
  opening_->Append(_("Any"));
  clear_ = createPaneButton(*this, wxID_ANY, _("Clear the filters"));
  grid->AddSpacer(0);
  grid->Add(clear_, wxSizerFlags().Expand().ReserveSpaceEvenIfHidden());
  for (wxWindow* const control :
       std::initializer_list<wxWindow*>{player_, colour_, date_, result_, opening_}) {
    control->SetMinSize({FromDIP(70), wxDefaultCoord});
  }
  return grid;
}

void FilterBox::focusPlayer() {
  player_->SetFocus();
  player_->SelectAll();
}

GameFilter FilterBox::chosenFilter() const {
  return {.player = player_->GetValue().utf8_string(),
          .colour = kFilterColours.at(colour_->GetSelection()),
          .date = narrowed(date_->GetValue().utf8_string()),
          .result = static_cast<GameFilter::Result>(result_->GetSelection()),
          .opening = openings_.at(opening_->GetSelection()),
          .byPosition = byPosition_->GetValue()};
}

void FilterBox::showFilter() {
  const GameFilter& filter = explorer_.filter();
  if (player_->GetValue().utf8_string() != filter.player) {
    player_->ChangeValue(wxString::FromUTF8(filter.player));
  }
  if (narrowed(date_->GetValue().utf8_string()) != filter.date) {
    date_->ChangeValue(wxString::FromUTF8(filter.date));
  }
  colour_->SetSelection(
      static_cast<int>(std::ranges::find(kFilterColours, filter.colour) - kFilterColours.begin()));
  result_->SetSelection(static_cast<int>(filter.result));
  showOpenings();
  byPosition_->SetValue(filter.byPosition);
  showControl(*clear_, filter != GameFilter(), [this] { focusPlayer(); });
}

/// The 26, and one without a name only while a row of the scores has chosen it.
void FilterBox::showOpenings() {
  const std::optional<OpeningId> chosen = explorer_.filter().opening;
  openings_.resize(1);
  for (const NamedOpening& named : namedOpenings()) {
    openings_.emplace_back(OpeningId(named));
  }
  if (chosen && chosen->named() == nullptr) {
    openings_.push_back(chosen);
  }

  const std::map<OpeningId, int>& counts = explorer_.findings().openings;
  std::vector<wxString> rows;
  for (const std::optional<OpeningId>& opening : openings_) {
    if (opening) {
      rows.push_back(wxString::Format("%s  (%d)", openingText(*opening),
                                      counts.contains(*opening) ? counts.at(*opening) : 0));
    } else {
      rows.push_back(_("Any"));
    }
  }
  showRows(*opening_, rows);
  opening_->SetSelection(
      static_cast<int>(std::ranges::find(openings_, chosen) - openings_.begin()));
}

}  // namespace gomoku
