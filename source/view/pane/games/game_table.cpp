#include "view/pane/games/game_table.hpp"

#include <wx/settings.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "gomoku/text/games_text.hpp"
#include "view/widgets/table.hpp"

namespace gomoku {
namespace {

/// The least width of each column, in digits, in the order of GameColumn.
constexpr std::array kGameColumnWidths{9, 9, 11, 11, 10, 8, 9};
/// Earlier games have a time of day, and no file.
constexpr std::array kEarlierGameColumnWidths{10, 10, 17, 11, 11, 8, 0};

/// GTK spends time on every row of a table, seen or not: over a second for 200,000. So the table
/// begins with this many, and doubles them whenever the last comes into sight.
constexpr std::size_t kRowsAtFirst = 2'000;

class FoundGames final : public wxDataViewVirtualListModel {
 public:
  FoundGames(const Explorer& explorer, std::function<void()> onLastRowSeen)
      : explorer_(explorer), onLastRowSeen_(std::move(onLastRowSeen)) {}

  void GetValueByRow(wxVariant& value, unsigned row, unsigned column) const override {
    const std::vector<Explorer::Row>& rows = explorer_.findings().rows;
    if (row + 1 == GetCount() && GetCount() < rows.size()) {
      onLastRowSeen_();
    }
    value = row < rows.size()
                ? gameCellText(explorer_, rows[row].game, static_cast<GameColumn>(column))
                : wxString();
  }

  bool SetValueByRow(const wxVariant& /*value*/, unsigned /*row*/, unsigned /*column*/) override {
    return false;
  }

 private:
  const Explorer& explorer_;
  std::function<void()> onLastRowSeen_;
};

}  // namespace

GameTable::GameTable(wxWindow& parent, const Explorer& explorer,
                     const std::function<void(GameColumn)>& sortBy)
    : wxDataViewCtrl(&parent, wxID_ANY, wxDefaultPosition,
                     {parent.FromDIP(100), tableHeight(parent, 5)}, wxDV_SINGLE | wxBORDER_THEME),
      explorer_(explorer),
      rows_(
          new FoundGames(explorer, [this] { CallAfter(&GameTable::addRows, rows_->GetCount()); })) {
  AssociateModel(rows_);
  rows_->DecRef();
  for (unsigned column = 0; column < kGameColumnWidths.size(); ++column) {
    // A file's name ends in the number of the game.
    const bool isFile = static_cast<GameColumn>(column) == GameColumn::File;
    // A column of no fixed width would measure every row.
    AppendTextColumn(wxString(), column, wxDATAVIEW_CELL_INERT, FromDIP(60), wxALIGN_LEFT)
        ->GetRenderer()
        ->EnableEllipsize(isFile ? wxELLIPSIZE_MIDDLE : wxELLIPSIZE_END);
  }
  SetRowHeight(tableRowHeight(parent));
  showHeadings();

  Bind(wxEVT_DATAVIEW_COLUMN_HEADER_CLICK, [sortBy](wxDataViewEvent& event) {
    if (const wxDataViewColumn* const column = event.GetDataViewColumn()) {
      sortBy(static_cast<GameColumn>(column->GetModelColumn()));
    }
  });
  Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) {
    if (HasSelection() && selectedRow() < explorer_.findings().rows.size()) {
      selectedGame_ = explorer_.findings().rows[selectedRow()].game;
    }
  });
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    event.Skip();
    shareWidth();
  });
}

std::size_t GameTable::selectedRow() const {
  return HasSelection() ? rows_->GetRow(GetSelection()) : 0;
}

void GameTable::showFindings() {
  const bool isOtherFilter = std::exchange(shownFilter_, explorer_.filter()) != explorer_.filter();
  const bool isOtherOrder = std::exchange(shownOrder_, explorer_.order()) != explorer_.order();
  const std::vector<Explorer::Row>& rows = explorer_.findings().rows;
  if (isOtherFilter || isOtherOrder || rows.empty()) {
    selectedGame_.reset();
  }
  showHeadings();
  if (std::exchange(shownKind_, explorer_.listed()) != explorer_.listed()) {
    shareWidth();
  }

  const wxEventBlocker quiet(this, wxEVT_DATAVIEW_SELECTION_CHANGED);
  const auto kept = std::ranges::find_if(
      rows, [this](const Explorer::Row& row) { return row.game == selectedGame_; });
  const auto selected = kept == rows.end() ? 0 : static_cast<unsigned>(kept - rows.begin());
  rows_->Reset(static_cast<unsigned>(std::min(rows.size(), selected + kRowsAtFirst)));
  if (!rows.empty()) {
    selectRow(*this, rows_->GetItem(selected));
  }
}

/// It is asked for once for each cell of the last row, and acts on the first request.
void GameTable::addRows(unsigned countWhenAsked) {
  if (rows_->GetCount() != countWhenAsked) {
    return;
  }
  const std::size_t wanted =
      std::min(explorer_.findings().rows.size(), std::size_t{2} * countWhenAsked);
  while (rows_->GetCount() < wanted) {
    rows_->RowAppended();
  }
}

void GameTable::showHeadings() {
  for (unsigned index = 0; index < GetColumnCount(); ++index) {
    const auto column = static_cast<GameColumn>(index);
    const wxString arrow = shownOrder_.isDescending ? L" ▾" : L" ▴";
    const wxString heading =
        gameColumnText(column) + (column == shownOrder_.column ? arrow : wxString());
    if (GetColumn(index)->GetTitle() != heading) {
      GetColumn(index)->SetTitle(heading);
    }
  }
}

void GameTable::shareWidth() {
  const auto& widths = explorer_.listed() == Explorer::Listed::EarlierGames
                           ? kEarlierGameColumnWidths
                           : kGameColumnWidths;
  const int digits = std::accumulate(widths.begin(), widths.end(), 0);
  const int room = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(6);
  const int width = std::max(room, digits * GetTextExtent("0").x);
  for (unsigned column = 0; column < GetColumnCount(); ++column) {
    GetColumn(column)->SetHidden(widths.at(column) == 0);
    GetColumn(column)->SetWidth(std::max(width * widths.at(column) / digits, 1));
  }
}

}  // namespace gomoku
