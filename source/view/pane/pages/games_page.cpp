#include "view/pane/pages/games_page.hpp"

#include <wx/intl.h>
#include <wx/wrapsizer.h>

#include <algorithm>
#include <span>
#include <utility>

#include "gomoku/text/games_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {

GamesPage::GamesPage(wxWindow& parent, const ViewContext& context, GamesInput& input)
    : PanePage(parent, context), input_(input), explorer_(input.explorer()) {
  addActions({{_("Earlier games"), [this] { commands().execute(Command::EarlierGames); }},
              {_("This record"), [this] { input_.listOpenRecord(); }},
              {_("File..."), [this] { input_.askAndListFile(); }},
              {_("Folder..."), [this] { input_.askAndListFolder(); }}});
  addReadingState();
  addUnreadable();
  filters_ =
      new FilterBox(*this, explorer_, [this](const GameFilter& filter) { applyFilter(filter); });
  GetSizer()->Add(filters_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
  scores_ = new ScoreTable(*this, explorer_,
                           {.apply = [this](const GameFilter& filter) { applyFilter(filter); },
                            .focusGames = [this] { focusList(); }});
  GetSizer()->Add(scores_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(4)));
  addGames();
  addActionsAndOrder();
  erase_ =
      addActions({{_("Erase the earlier games..."), [this] { input_.askAndEraseEarlierGames(); }}})
          .front();
}

void GamesPage::addReadingState() {
  count_ = createLabel(*this, wxST_ELLIPSIZE_END);
  progress_ = new wxGauge(this, wxID_ANY, 100, wxDefaultPosition, {FromDIP(70), wxDefaultCoord});
  native::setAccessibleName(*progress_, _("Reading the games"));
  stop_ = createPaneButton(*this, wxID_ANY, _("Stop"));
  stop_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { input_.stopReading(); });
  count_->SetMinSize({1, GetTextExtent(_("Stop")).y});

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(count_, wxSizerFlags(1).CentreVertical());
  row->Add(progress_, wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, FromDIP(4)));
  // What stands below must not jump when the reading ends.
  row->Add(stop_, wxSizerFlags().CentreVertical().ReserveSpaceEvenIfHidden());
  GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
}

/// The list waits to be asked for, since it would push the games out of sight.
void GamesPage::addUnreadable() {
  unreadableCaption_ = new wxStaticText(this, wxID_ANY, wxString());
  showWhich_ = new wxCheckBox(this, wxID_ANY, _("Show which"));
  showWhich_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) {
    showUnreadable();
    update();
  });
  auto* row = new wxWrapSizer(wxHORIZONTAL, 0);
  row->Add(unreadableCaption_, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(8)));
  row->Add(showWhich_, wxSizerFlags().CentreVertical());
  GetSizer()->Add(row, wxSizerFlags().Expand());
  unreadable_ = addList(_("Could not be read"), 0, {});
}

void GamesPage::addGames() {
  games_ = new GameTable(*this, explorer_, [this](GameColumn column) {
    const GameOrder before = explorer_.order();
    applyOrder({.column = column, .isDescending = column == before.column && !before.isDescending});
  });
  add(games_, _("Games"), 1);
  games_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED,
               [this](wxDataViewEvent&) { CallAfter(&GamesPage::openSelectedGame); });
}

void GamesPage::addActionsAndOrder() {
  open_ = createPaneButton(*this, wxID_ANY, _("Open"));
  review_ = createPaneButton(*this, wxID_ANY, _("Review"));
  orderCaption_ = new wxStaticText(this, wxID_ANY, _("Sort by:"));
  order_ = new wxChoice(this, wxID_ANY);
  native::setAccessibleName(*order_, _("Sort by:"));
  for (int column = 0; column <= static_cast<int>(GameColumn::File); ++column) {
    order_->Append(gameColumnText(static_cast<GameColumn>(column)));
  }
  reversed_ = new wxCheckBox(this, wxID_ANY, _("Reversed"));

  auto* row = new wxWrapSizer(wxHORIZONTAL, 0);
  for (wxWindow* const control :
       std::initializer_list<wxWindow*>{open_, review_, orderCaption_, order_, reversed_}) {
    row->Add(control, wxSizerFlags().CentreVertical().Border(wxTOP | wxRIGHT, FromDIP(4)));
  }
  GetSizer()->Add(row, wxSizerFlags().Expand());

  open_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { openSelectedGame(); });
  review_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) {
    leave();
    input_.review(games_->selectedRow());
  });
  const auto takeOrder = [this](wxCommandEvent&) {
    applyOrder({.column = static_cast<GameColumn>(order_->GetSelection()),
                .isDescending = reversed_->GetValue()});
  };
  order_->Bind(wxEVT_CHOICE, takeOrder);
  reversed_->Bind(wxEVT_CHECKBOX, takeOrder);
}

void GamesPage::openSelectedGame() {
  leave();
  input_.open(games_->selectedRow());
}

void GamesPage::focusList() {
  games_->SetFocus();
}

void GamesPage::applyFilter(const GameFilter& filter) {
  input_.setFilter(filter);
  update();
}

void GamesPage::applyOrder(GameOrder order) {
  input_.setOrder(order);
  update();
}

void GamesPage::showContent() {
  input_.refresh();
  showReadingState();
  if (std::exchange(shownVersion_, explorer_.findingsVersion()) != explorer_.findingsVersion()) {
    showFindings();
    showUnreadable();
  }
}

void GamesPage::showReadingState() {
  const GameLoader& loader = explorer_.loader();
  showText(*count_, listedGamesText(explorer_));
  progress_->SetValue(static_cast<int>(100 * loader.progress()));
  showIf(*progress_, loader.isBusy());
  showIf(*stop_, loader.isBusy());
}

void GamesPage::showFindings() {
  const Explorer::Findings& findings = explorer_.findings();
  filters_->showFilter();
  scores_->showFindings();
  games_->showFindings();
  order_->SetSelection(static_cast<int>(explorer_.order().column));
  reversed_->SetValue(explorer_.order().isDescending);

  showIf(*scores_, !findings.scores.empty());
  for (wxWindow* const control :
       std::initializer_list<wxWindow*>{open_, review_, orderCaption_, order_, reversed_}) {
    showIf(*control, !findings.rows.empty());
  }
  showIf(*erase_, explorer_.listed() == Explorer::Listed::EarlierGames);
}

void GamesPage::showUnreadable() {
  // All are counted, but a damaged collection may have more than anybody would read.
  constexpr std::size_t kMostNamed = 1000;
  const std::vector<Unreadable>& all = explorer_.loader().unreadable();
  std::vector<wxString> rows;
  for (const Unreadable& each : std::span(all).first(std::min(all.size(), kMostNamed))) {
    rows.push_back(unreadableText(each));
  }
  showRows(*unreadable_, rows);
  const wxString count = unreadableCountText(explorer_.loader());
  showText(*unreadableCaption_, count);
  showIf(*unreadableCaption_, !count.empty());
  showIf(*showWhich_, !rows.empty());
  showIf(*unreadable_, !rows.empty() && showWhich_->GetValue());
}

}  // namespace gomoku
