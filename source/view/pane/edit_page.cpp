#include "view/pane/edit_page.hpp"

#include <wx/intl.h>
#include <wx/textctrl.h>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/text/study_text.hpp"
#include "view/controls.hpp"
#include "view/pane/tree_view.hpp"

namespace gomoku {

EditPage::EditPage(wxWindow& parent, const PaneContext& context, EditInput& input,
                   MovesInput& moves)
    : PanePage(parent, context), input_(input) {
  wxSizer& grid = addGrid();
  tool_ = addChoiceRow(*this, grid, _("Tool:"));
  for (int tool = 0; tool <= static_cast<int>(Tool::Cross); ++tool) {
    tool_->Append(toolText(static_cast<Tool>(tool)));
  }
  addRow(*this, grid, _("Label text:"), [&] { return label_ = new wxTextCtrl(this, wxID_ANY); });
  label_->SetHint("A, B, C, ...");
  mark_ = addChoiceRow(*this, grid, _("This move:"));
  for (int mark = 0; mark <= static_cast<int>(MoveMark::Marked); ++mark) {
    mark_->Append(moveMarkText(static_cast<MoveMark>(mark)));
  }
  addButtons({{Command::SwitchSideToMove, _("Switch the turn")},
              {Command::EditHeader, _("Information...")}});
  addButtons({{Command::RotateView, _("Rotate view")}, {Command::MirrorView, _("Mirror view")}});
  addCaption(_("Tree"));
  tree_ = new TreeView(*this, display(), commands(), moves);
  add(tree_, _("Tree"), 1);
  addButtons({{Command::StepToStart, _("First")},
              {Command::StepBack, _("Back")},
              {Command::StepForward, _("Next")},
              {Command::StepToEnd, _("Last")}});
  addButtons({{Command::PreviousGame, _("Previous game")}, {Command::NextGame, _("Next game")}});

  tool_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    input_.chooseTool(static_cast<Tool>(event.GetSelection()));
  });
  mark_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    input_.markMove(static_cast<MoveMark>(event.GetSelection()));
  });
  label_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { input_.setLabelText(typedLabel()); });
}

std::string EditPage::typedLabel() const {
  return playerName(label_->GetValue().utf8_string());
}

void EditPage::update() {
  PanePage::update();
  const auto* const study = display().activityAs<Study>();
  tool_->SetSelection(static_cast<int>(study != nullptr ? study->tool() : Tool::Play));
  if (const std::string text = study != nullptr ? study->labelText() : ""; text != typedLabel()) {
    label_->ChangeValue(wxString::FromUTF8(text));
  }
  mark_->SetSelection(static_cast<int>(moveMarkIn(display().game().timeline().notes())));
  tree_->Refresh();
}

}  // namespace gomoku
