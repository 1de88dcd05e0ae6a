#include "view/pane/games/score_table.hpp"

#include <wx/intl.h>
#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/games_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/widgets/table.hpp"

namespace gomoku {

ScoreTable::ScoreTable(wxWindow& parent, const Explorer& explorer, Actions actions)
    : wxPanel(&parent),
      explorer_(explorer),
      actions_(std::move(actions)),
      table_(createTable(*this, 4, 0)) {
  native::setAccessibleName(*table_, _("Scores"));
  table_->AppendTextColumn(_("Player"), wxDATAVIEW_CELL_INERT, FromDIP(100));
  for (const wxString& heading : {_("Games"), _("Won"), _("Drawn"), _("Lost"), _("Score")}) {
    wxDataViewColumn& column =
        *table_->AppendTextColumn(heading, wxDATAVIEW_CELL_INERT, -1, wxALIGN_RIGHT);
    fixColumnWidth(column, GetTextExtent(heading).x > GetTextExtent("00000").x ? heading : "00000");
  }
  stretchColumn(*table_, 0);
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(table_, wxSizerFlags(1).Expand());

  // Choosing a player replaces the rows, so there the arrow keys only select.
  table_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) {
    if (explorer_.findings().isAboutOnePlayer && !isSecondHalfOfDoubleClick()) {
      CallAfter(&ScoreTable::chooseSelectedRow);
    }
  });
  table_->GetMainWindow()->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) {
    event.Skip();
    if (isSecondHalfOfDoubleClick()) {
      CallAfter(&ScoreTable::showFindings);
    } else if (!explorer_.findings().isAboutOnePlayer) {
      playerClickedAt_ = std::chrono::steady_clock::now();
      CallAfter(&ScoreTable::chooseSelectedRow);
    }
  });
  table_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED,
               [this](wxDataViewEvent&) { CallAfter(&ScoreTable::onActivated); });
}

bool ScoreTable::isSecondHalfOfDoubleClick() const {
  constexpr std::chrono::milliseconds kDoubleClick{400};
  return std::chrono::steady_clock::now() - playerClickedAt_ < kDoubleClick;
}

void ScoreTable::onActivated() {
  if (isSecondHalfOfDoubleClick()) {
    return;
  }
  const bool wasAboutOnePlayer = explorer_.findings().isAboutOnePlayer;
  chooseSelectedRow();
  if (wasAboutOnePlayer) {
    actions_.focusGames();
  }
}

void ScoreTable::chooseSelectedRow() {
  const Explorer::Findings& findings = explorer_.findings();
  const int selected = table_->GetSelectedRow();
  if (selected == wxNOT_FOUND || selected >= std::ssize(findings.scores)) {
    return;
  }
  const ScoreRow& row = findings.scores[selected];
  GameFilter filter = explorer_.filter();
  if (!findings.isAboutOnePlayer) {
    filter.player = explorer_.loader().catalogue().players().at(row.player).name;
  }
  filter.colour = row.colour;
  filter.opening = row.opening;
  actions_.apply(filter);
}

void ScoreTable::showFindings() {
  const Explorer::Findings& findings = explorer_.findings();
  std::vector<std::vector<wxVariant>> rows;
  for (const ScoreRow& row : findings.scores) {
    std::vector<wxVariant> cells{scoreRowText(explorer_, row)};
    for (const int count :
         {row.results.games, row.results.wins, row.results.draws, row.results.losses}) {
      cells.emplace_back(wxString(std::to_string(count)));
    }
    cells.emplace_back(resultsScoreText(row.results));
    rows.push_back(std::move(cells));
  }
  showRows(*table_, rows);

  const GameFilter& filter = explorer_.filter();
  const auto chosen = std::ranges::find_if(findings.scores, [&](const ScoreRow& row) {
    return row.colour == filter.colour && row.opening == filter.opening;
  });
  if (findings.isAboutOnePlayer && chosen != findings.scores.end()) {
    selectRow(*table_, table_->RowToItem(static_cast<int>(chosen - findings.scores.begin())));
  } else {
    const wxEventBlocker quiet(table_, wxEVT_DATAVIEW_SELECTION_CHANGED);
    table_->UnselectAll();
  }
}

}  // namespace gomoku
