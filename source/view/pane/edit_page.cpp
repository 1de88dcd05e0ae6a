#include "view/pane/edit_page.hpp"

#include <wx/intl.h>
#include <wx/textctrl.h>

#include "gomoku/text/study_text.hpp"
#include "view/controls.hpp"
#include "view/pane/tree_view.hpp"

namespace gomoku {

EditPage::EditPage(wxWindow& parent, Controller& owner, std::function<void()> toBoard)
    : PanePage(parent, owner, std::move(toBoard)) {
  wxSizer& grid = addGrid();
  tool_ = addChoiceRow(*this, grid, _("Tool:"));
  for (int tool = 0; tool <= static_cast<int>(Tool::Cross); ++tool) {
    tool_->Append(toolText(static_cast<Tool>(tool)));
  }
  wxTextCtrl* label = nullptr;
  addRow(*this, grid, _("Label text:"), [&] { return label = new wxTextCtrl(this, wxID_ANY); });
  label->SetHint("A, B, C, ...");
  mark_ = addChoiceRow(*this, grid, _("This move:"));
  for (int mark = 0; mark <= static_cast<int>(MoveMark::Marked); ++mark) {
    mark_->Append(moveMarkText(static_cast<MoveMark>(mark)));
  }
  addButtons({{Command::SwitchSideToMove, _("Switch the turn")},
              {Command::EditHeader, _("Information...")}});
  addButtons({{Command::RotateView, _("Rotate view")}, {Command::MirrorView, _("Mirror view")}});
  addCaption(_("Tree"));
  tree_ = new TreeView(*this, owner);
  add(tree_, _("Tree"), 1);
  addButtons({{Command::StepToStart, _("First")},
              {Command::StepBack, _("Back")},
              {Command::StepForward, _("Next")},
              {Command::StepToEnd, _("Last")}});
  addButtons({{Command::PreviousGame, _("Previous game")}, {Command::NextGame, _("Next game")}});

  tool_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    controller().perform(
        [&] { controller().editor().choose(static_cast<Tool>(event.GetSelection())); });
  });
  mark_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    controller().perform(
        [&] { controller().editor().markMove(static_cast<MoveMark>(event.GetSelection())); });
  });
  label->Bind(wxEVT_TEXT, [this, label](wxCommandEvent&) {
    controller().editor().setLabelText(playerName(label->GetValue().utf8_string()));
  });
}

void EditPage::update() {
  PanePage::update();
  tool_->SetSelection(static_cast<int>(controller().editor().tool()));
  mark_->SetSelection(static_cast<int>(moveMarkIn(controller().game().timeline().notes())));
  tree_->Refresh();
}

}  // namespace gomoku
