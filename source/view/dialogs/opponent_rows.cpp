#include "view/dialogs/opponent_rows.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/text/computer_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/match_text.hpp"
#include "view/controls.hpp"

namespace gomoku {
namespace {

int rowOfLevel(engine::Level level) {
  return static_cast<int>(std::ranges::find(engine::allLevels(), level) -
                          engine::allLevels().begin());
}

}  // namespace

OpponentRows::OpponentRows(wxWindow& parent, wxSizer& grid, const GameSetup& offered,
                           const Display& display)
    : scores_(display.scores()),
      program_(display.preferences().engine),
      kind_(addChoiceRow(parent, grid, _("&Opponent:"))) {
  kind_->Append(std::vector{_("Another player"), _("Computer")});
  kind_->SetSelection(offered.againstComputer ? 1 : 0);
  if (!program_.empty()) {
    kind_->Append(fileNameText(program_));
    kind_->SetSelection(offered.againstComputer && offered.computer.program == program_
                            ? 2
                            : kind_->GetSelection());
  }
  for (const SeatIndex seat : {0U, 1U}) {
    addRow(parent, grid, seat == 0 ? _("Your &name:") : _("O&ther player's name:"), [&] {
      return names_[seat] =
                 new wxTextCtrl(&parent, wxID_ANY, wxString::FromUTF8(offered.names[seat]));
    });
    names_[seat]->SetHint(_("Optional"));
    names_[seat]->SetMaxLength(GameSetup::kLongestName);
  }
  colour_ = addChoiceRow(parent, grid, _("&Your colour:"));
  colour_->Append(std::vector{_("Black, moving first"), _("White")});
  colour_->SetSelection(offered.ownColour == Stone::Black ? 0 : 1);
  level_ = addChoiceRow(parent, grid, _("&Level:"));
  for (const engine::Level level : engine::allLevels()) {
    level_->Append(levelText(level));
  }
  level_->SetSelection(rowOfLevel(offered.computer.level));
  adapts_ = addSwitchRow(parent, grid, _("Match my le&vel"), offered.computer.adapts);
  score_ = addNoteRow(parent, grid, 2);
}

void OpponentRows::read(GameSetup& setup) const {
  setup.againstComputer = kind_->GetSelection() > 0;
  setup.computer.program = kind_->GetSelection() == 2 ? program_ : "";
  for (const SeatIndex seat : {0U, 1U}) {
    setup.names[seat] = playerName(names_[seat]->GetValue().utf8_string());
  }
  setup.ownColour = colour_->GetSelection() == 0 ? Stone::Black : Stone::White;
  setup.computer.adapts = adapts_->GetValue();
  setup.computer.level =
      setup.computer.adapts ? scores_.matchedLevel() : engine::allLevels()[level_->GetSelection()];
}

void OpponentRows::follow(const GameSetup& setup) {
  const engine::Level level = setup.computer.level;
  const Tally history = isPair(setup.names) ? scores_.historyOf(setup.names).tally : Tally();
  showRow(*names_[1], !setup.againstComputer);
  showRow(*colour_, setup.againstComputer);
  const bool hasLevels = setup.againstComputer && setup.computer.program.empty();
  showRow(*level_, hasLevels);
  showRow(*adapts_, hasLevels);
  showRow(*score_, setup.againstComputer ? hasLevels : history.games() > 0);
  level_->SetSelection(rowOfLevel(level));
  level_->Enable(!setup.computer.adapts);
  showText(*score_, setup.againstComputer
                        ? levelScoreText(level, scores_.atLevel(level))
                        : wxString::Format(_("All your games so far. %s."),
                                           tallyText(setup.match().seats, history)));
}

}  // namespace gomoku
