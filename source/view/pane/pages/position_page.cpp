#include "view/pane/pages/position_page.hpp"

#include <wx/intl.h>

#include <utility>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/study_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"
#include "view/pane/tree_view.hpp"

namespace gomoku {
namespace {

constexpr int kFirstMarkTool = static_cast<int>(Tool::Triangle);

wxString playedNextText(const Explorer::NextMove& move) {
  wxString text = wxString::Format(wxPLURAL("%d game", "%d games", move.games), move.games);
  if (const int decided = move.wins + move.draws + move.losses; decided > 0) {
    const wxString score = percentText((move.wins + move.draws / 2.0) / decided);
    text = dotted(text, wxString::Format(_("scored %s (won %d, drawn %d, lost %d)"), score,
                                         move.wins, move.draws, move.losses));
  }
  return pointName(move.point) + "   " + text;
}

}  // namespace

PositionPage::PositionPage(wxWindow& parent, const ViewContext& context, const ViewLinks& links)
    : PanePage(parent, context), edit_(links.edit), games_(links.games) {
  analysis_ = new AnalysisBox(*this, context, links.review);
  GetSizer()->Add(analysis_, wxSizerFlags().Expand());
  tree_ = new TreeView(*this, display(), commands(), links.moves);
  add(tree_, _("Tree"), 1);
  addButtons({{Command::PromoteVariation, _("Make it the main line")},
              {Command::DeleteVariation, _("Delete the variation")}});
  addToolSettings();
  addCaption(_("Comment"));
  comment_ = new CommentBox(*this, display(), links.moves, FromDIP(wxSize(100, 44)));
  GetSizer()->Add(comment_, wxSizerFlags(1).Expand().Border(wxTOP, FromDIP(4)));
  playedNextCaption_ = addCaption(_("Played next in the listed games"));
  playedNext_ = addList(_("Played next in the listed games"), 1,
                        [this](int row) { games_.playNextMove(row); });
  addButtons({{Command::PreviousGame, _("Previous game")}, {Command::NextGame, _("Next game")}});
}

void PositionPage::addToolSettings() {
  wxSizer& grid = addGrid();
  addRow(*this, grid, _("Label text:"), [&] { return label_ = new wxTextCtrl(this, wxID_ANY); });
  label_->SetHint("A, B, C, ...");
  shape_ = addChoiceRow(*this, grid, _("Shape:"));
  for (int tool = kFirstMarkTool; tool <= static_cast<int>(Tool::Cross); ++tool) {
    shape_->Append(toolText(static_cast<Tool>(tool)));
  }
  moveMark_ = addChoiceRow(*this, grid, _("This move:"));
  for (int mark = 0; mark <= static_cast<int>(MoveMark::Marked); ++mark) {
    moveMark_->Append(moveMarkText(static_cast<MoveMark>(mark)));
  }
  switchTurn_ = addActions({{_("Switch the side to move"),
                             [this] { commands().execute(Command::SwitchSideToMove); }}})
                    .front();
  label_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { edit_.setLabelText(typedLabel()); });
  shape_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    edit_.chooseTool(static_cast<Tool>(kFirstMarkTool + event.GetSelection()));
  });
  moveMark_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    edit_.markMove(static_cast<MoveMark>(event.GetSelection()));
  });
}

std::string PositionPage::typedLabel() const {
  return playerName(label_->GetValue().utf8_string());
}

void PositionPage::showContent() {
  if (analysis_->update()) {
    requestLayout();
  }
  // A screen reader cannot see the tree's boxes, so it is named after the one on show.
  native::setAccessibleName(
      *tree_, joinedName(_("Tree"), noticeText(placeNotice(display().game().timeline()))));
  tree_->Refresh();
  showToolSettings();
  showPlayedNext();
}

void PositionPage::showRowIf(wxWindow& control, bool isNeeded) {
  showIf(control, isNeeded);
  showRow(control, isNeeded);
}

void PositionPage::showToolSettings() {
  const auto* const study = display().activityAs<Study>();
  if (study == nullptr) {
    return;
  }
  const Tool tool = study->tool();
  showRowIf(*label_, tool == Tool::Label);
  if (study->labelText() != typedLabel()) {
    label_->ChangeValue(wxString::FromUTF8(study->labelText()));
  }
  showRowIf(*shape_, isMarkTool(tool));
  if (isMarkTool(tool)) {
    shape_->SetSelection(static_cast<int>(tool) - kFirstMarkTool);
  }
  const Timeline& timeline = study->timeline();
  showRowIf(*moveMark_, timeline.tree().move(timeline.node()).has_value());
  moveMark_->SetSelection(static_cast<int>(moveMarkIn(timeline.notes())));
  const bool setsUpStones = tool == Tool::Black || tool == Tool::White || tool == Tool::Erase;
  showIf(*switchTurn_, setsUpStones && commands().isEnabled(Command::SwitchSideToMove));
}

void PositionPage::showPlayedNext() {
  constexpr std::size_t kLongestNote = 200;
  games_.refresh();
  const Explorer& explorer = games_.explorer();
  if (std::exchange(listedVersion_, explorer.version()) == explorer.version()) {
    return;
  }
  std::vector<wxString> rows;
  for (const Explorer::NextMove& move : explorer.findings().moves) {
    rows.push_back(playedNextText(move));
  }
  for (const std::string& note : explorer.findings().notes) {
    rows.push_back(L"“" + excerptText(note, kLongestNote) + L"”");
  }
  showRows(*playedNext_, rows);
  showIf(*playedNextCaption_, !rows.empty());
  showIf(*playedNext_, !rows.empty());
}

}  // namespace gomoku
