#include "view/dialogs/opponent_rows.hpp"

#include <wx/intl.h>

#include "gomoku/model/ascii.hpp"
#include "gomoku/records/narrowed.hpp"
#include "gomoku/text/computer_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"

namespace gomoku {

OpponentRows::OpponentRows(wxWindow& parent, wxSizer& grid, const GameSetup& offered,
                           const Controller& controller)
    : controller_(controller) {
  const auto& current = controller.session().seats().second.computer;
  kind_ = addChoiceRow(parent, grid, _("&Opponent:"));
  kind_->Append(std::vector{_("Another player"), _("Computer")});
  kind_->SetSelection(offered.againstComputer ? 1 : 0);

  const std::size_t firstForComputer = grid.GetItemCount();
  colour_ = addChoiceRow(parent, grid, _("&Your colour:"));
  colour_->Append(std::vector{_("Black, moving first"), _("White")});
  colour_->SetSelection(offered.ownColour == Stone::Black ? 0 : 1);
  level_ = addChoiceRow(parent, grid, _("&Level:"));
  for (int level = 1; level <= engine::kLevelCount; ++level) {
    level_->Append(levelText(level));
  }
  level_->SetSelection(offered.computer.level - 1);
  score_ = addNoteRow(parent, grid, 1);
  reserveRoom(*score_, {levelScoreText(1, {888, 888})});

  const wxString caption = _("S&eed:");
  grid.Add(new wxStaticText(&parent, wxID_ANY, caption), wxSizerFlags().CentreVertical());
  seed_ = new wxTextCtrl(
      &parent, wxID_ANY,
      offered.computer.keepsSeed ? wxString::Format("%d", offered.computer.seed) : wxString());
  seed_->SetHint(_("Random"));
  native::setAccessibleName(*seed_, wxStripMenuCodes(caption, wxStrip_Mnemonics));
  grid.Add(seed_, wxSizerFlags().Expand());
  seedNote_ = addNoteRow(parent, grid, 2);
  showText(*seedNote_,
           sentences(_("The same seed gives the same replies."),
                     current ? wxString::Format(_("This game's seed is %d."), current->seed)
                             : wxString()));
  for (std::size_t item = firstForComputer; item < grid.GetItemCount(); ++item) {
    if (wxWindow* const window = grid.GetItem(item)->GetWindow()) {
      forComputer_.push_back(window);
    }
  }
}

void OpponentRows::follow() {
  const int level = level_->GetSelection() + 1;
  showText(*score_, levelScoreText(level, controller_.scores().atLevel(level)));
  for (wxWindow* const window : forComputer_) {
    window->Enable(computerChosen());
  }
}

std::string OpponentRows::typedSeed() const {
  return std::string(trimSpace(narrowed(seed_->GetValue().utf8_string())));
}

bool OpponentRows::validate() {
  const int seed = parseInteger(typedSeed()).value_or(-1);
  if (!computerChosen() || typedSeed().empty() || (seed >= 0 && seed <= engine::kMaxSeed)) {
    return true;
  }
  const wxString complaint =
      wxString::Format(_("A seed is a whole number from 0 to %d. Leave it empty for a random one."),
                       engine::kMaxSeed);
  seedNote_->SetFont(seedNote_->GetFont().Bold());
  showText(*seedNote_, complaint);
  native::setAccessibleName(*seed_,
                            sentences(wxStripMenuCodes(_("S&eed:"), wxStrip_Mnemonics), complaint));
  seed_->SetFocus();
  seed_->SelectAll();
  return false;
}

GameSetup OpponentRows::choice(Variant variant) const {
  const auto seed = parseInteger(typedSeed());
  return {.variant = variant,
          .againstComputer = computerChosen(),
          .ownColour = colour_->GetSelection() == 0 ? Stone::Black : Stone::White,
          .computer = {level_->GetSelection() + 1, seed.value_or(0), seed.has_value()}};
}

}  // namespace gomoku
