#include "view/dialogs/new_game/opponent_rows.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/engine_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "view/controls.hpp"
#include "view/widgets/table.hpp"

namespace gomoku {
namespace {

// The rows of the choice of opponent. The outside engines come last.
constexpr int kPersonRow = 0;
constexpr int kOwnEngineRow = 1;
constexpr int kFirstOutsideRow = 2;

}  // namespace

OpponentRows::OpponentRows(const FormSections& form, const GameSetup& offered,
                           const Display& display)
    : scores_(display.scores()),
      engines_(display.preferences().engines.entries),
      level_(offered.computer.level) {
  const FormSections::Section opponent = form.of(SetupPart::Opponent);
  kind_ = addChoiceRow(opponent.panel, opponent.grid, _("&Opponent:"));
  kind_->Append(std::vector{_("Another player"), _("Computer")});
  kind_->SetSelection(offered.againstComputer ? kOwnEngineRow : kPersonRow);
  for (const OutsideEngine& outside : engines_) {
    const int row = kind_->Append(engineNameText(outside));
    if (offered.againstComputer && offered.computer.outside &&
        offered.computer.outside->name == outside.name) {
      kind_->SetSelection(row);
    }
  }

  const FormSections::Section names = form.of(SetupPart::Names);
  for (const SeatIndex seat : {0U, 1U}) {
    addRow(names.panel, names.grid, seat == 0 ? _("Your &name:") : _("O&ther player's name:"), [&] {
      return names_[seat] =
                 new wxTextCtrl(&names.panel, wxID_ANY, wxString::FromUTF8(offered.names[seat]));
    });
    names_[seat]->SetMinSize({names.panel.FromDIP(kNoteWidth), wxDefaultCoord});
    names_[seat]->SetHint(_("Optional"));
    names_[seat]->SetMaxLength(GameSetup::kLongestName);
  }
  history_ = addNoteRow(names.panel, names.grid);
  const FormSections::Section computer = form.of(SetupPart::Computer);
  addLadder(computer);
  adapts_ = addSwitchRow(computer.panel, computer.grid,
                         _("Match my le&vel: go up after a win, and down after a loss"),
                         offered.computer.adapts);
  colour_ = addChoiceRow(computer.panel, computer.grid, _("&Your colour:"));
  colour_->Append(std::vector{_("Black, moving first"), _("White")});
  colour_->SetSelection(offered.ownColour == Stone::Black ? 0 : 1);
}

void OpponentRows::addLadder(const FormSections::Section& section) {
  constexpr int kRowsInSight = 6;
  addRow(section.panel, section.grid, _("&Level:"),
         [&] { return ladder_ = createTable(section.panel, kRowsInSight); });
  std::vector<std::vector<wxVariant>> rows;
  wxString longestDescription;
  wxString longestScore;
  const auto keepLonger = [this](wxString& longest, const wxString& text) {
    if (ladder_->GetTextExtent(text).x > ladder_->GetTextExtent(longest).x) {
      longest = text;
    }
  };
  for (const auto& [level, levelScore] : scores_.byLevel()) {
    const wxString score = winsAndLossesText(levelScore);
    rows.push_back({wxString(engine::levelName(level)), levelDescription(level), score});
    keepLonger(longestDescription, levelDescription(level));
    keepLonger(longestScore, score);
  }
  int width = ladder_->FromDIP(24);
  for (const wxString& widest : {wxString("8.8"), longestDescription, longestScore}) {
    wxDataViewColumn& column = *ladder_->AppendTextColumn(wxString());
    fixColumnWidth(column, widest);
    width += column.GetMinWidth();
  }
  ladder_->SetMinSize({std::max(width, ladder_->FromDIP(kNoteWidth)), ladder_->GetMinHeight()});
  showRows(*ladder_, rows);
  selectRow(*ladder_, ladder_->RowToItem(engine::indexOfLevel(level_)));
  ladder_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) {
    if (const int row = ladder_->GetSelectedRow(); row != wxNOT_FOUND) {
      level_ = engine::allLevels()[row];
    }
  });
}

void OpponentRows::read(GameSetup& setup) const {
  setup.againstComputer = kind_->GetSelection() > kPersonRow;
  setup.computer.outside.reset();
  if (kind_->GetSelection() >= kFirstOutsideRow) {
    setup.computer.outside = engines_.at(kind_->GetSelection() - kFirstOutsideRow);
  }
  for (const SeatIndex seat : {0U, 1U}) {
    setup.names[seat] = playerName(names_[seat]->GetValue().utf8_string());
  }
  setup.ownColour = colour_->GetSelection() == 0 ? Stone::Black : Stone::White;
  setup.computer.adapts = adapts_->GetValue();
  setup.computer.level = setup.computer.adapts ? scores_.matchedLevel() : level_;
}

void OpponentRows::follow(const GameSetup& setup) {
  const engine::Level level = setup.computer.level;
  const Tally history = isPair(setup.names) ? scores_.historyOf(setup.names).tally : Tally();
  showRow(*names_[1], !setup.againstComputer);
  showRow(*colour_, setup.againstComputer);
  const bool hasLevels = setup.againstComputer && !setup.computer.outside;
  showRow(*ladder_, hasLevels);
  showRow(*adapts_, hasLevels);
  if (ladder_->GetSelectedRow() != engine::indexOfLevel(level)) {
    selectRow(*ladder_, ladder_->RowToItem(engine::indexOfLevel(level)));
  }
  ladder_->Enable(!setup.computer.adapts);
  showRow(*history_, !setup.againstComputer && history.games() > 0);
  showNote(*history_, wxString::Format(_("All your games so far. %s."),
                                       tallyText(setup.match().seats, history)));
}

}  // namespace gomoku
