#include "view/pane/pages/position_page.hpp"

#include <wx/intl.h>

#include <utility>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/controller/study/study.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/games_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/study_text.hpp"
#include "gomoku/view/native/native.hpp"
#include "view/controls.hpp"
#include "view/pane/tree_view.hpp"

namespace gomoku {
namespace {

constexpr int kFirstMarkTool = static_cast<int>(Tool::Triangle);

}  // namespace

PositionPage::PositionPage(wxWindow& parent, const ViewContext& context, const ViewLinks& links)
    : PanePage(parent, context), edit_(links.edit), games_(links.games) {
  addButtons({{Command::FindWin, _("Find a win")},
              {Command::FindDefences, _("Defences")},
              {Command::AddProblem, _("Add to the problem set")}});
  addCard();
  analysis_ = new AnalysisBox(*this, context, links.analysis);
  GetSizer()->Add(analysis_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
  tree_ = new TreeView(*this, display(), commands(), links.moves);
  add(tree_, _("Tree"), 4);
  addButtons({{Command::PromoteVariation, _("Make it the main line")},
              {Command::DeleteVariation, _("Delete the variation")}});
  addToolSettings();
  addCommentHeading();
  comment_ = new CommentBox(*this, display(), links.moves, FromDIP(wxSize(100, 54)));
  GetSizer()->Add(comment_, wxSizerFlags(3).Expand().Border(wxTOP, FromDIP(4)));
  playedNextCaption_ = addCaption(_("Played next"));
  playedNext_ = addList(_("Played next"), 3, [this](int row) { games_.playNextMove(row); });
  search_ = new SearchBox(*this, context, links.search);
  GetSizer()->Add(search_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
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
  switchTurn_ = addActions({{_("Switch the side to move"),
                             [this] { commands().execute(Command::SwitchSideToMove); }}})
                    .front();
  label_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { edit_.setLabelText(typedLabel()); });
  shape_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    edit_.chooseTool(static_cast<Tool>(kFirstMarkTool + event.GetSelection()));
  });
}

/// The mark of the move shares a row with the caption, to leave the tree more room.
void PositionPage::addCommentHeading() {
  moveMarkCaption_ = new wxStaticText(this, wxID_ANY, _("This move:"));
  moveMark_ = new wxChoice(this, wxID_ANY);
  native::setAccessibleName(*moveMark_, _("This move:"));
  for (int mark = 0; mark <= static_cast<int>(MoveMark::Marked); ++mark) {
    moveMark_->Append(moveMarkText(static_cast<MoveMark>(mark)));
  }
  moveMark_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& event) {
    edit_.markMove(static_cast<MoveMark>(event.GetSelection()));
  });

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(new wxStaticText(this, wxID_ANY, _("Comment")), wxSizerFlags(1).Bottom());
  row->Add(moveMarkCaption_, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(6)));
  row->Add(moveMark_);
  GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxTOP, FromDIP(4)));
}

std::string PositionPage::typedLabel() const {
  return playerName(label_->GetValue().utf8_string());
}

void PositionPage::showContent() {
  const auto* const study = display().activityAs<Study>();
  if (study == nullptr) {
    return;
  }
  if (analysis_->update()) {
    requestLayout();
  }
  if (search_->update(*study)) {
    requestLayout();
    // The search stands last, so in a short window its matches appear below the edge.
    CallAfter([this] {
      if (search_->IsDescendant(FindFocus())) {
        Scroll(0, GetScrollLines(wxVERTICAL));
      }
    });
  }
  // A screen reader cannot see the tree's boxes, so it is named after the one on show.
  native::setAccessibleName(
      *tree_, joinedName(_("Tree"), noticeText(placeNotice(display().game().timeline()))));
  tree_->Refresh();
  showToolSettings(*study);
  showPlayedNext();
}

void PositionPage::showRowIf(wxWindow& control, bool isNeeded) {
  showIf(control, isNeeded);
  showRow(control, isNeeded);
}

void PositionPage::showToolSettings(const Study& study) {
  const Tool tool = study.tool();
  showRowIf(*label_, tool == Tool::Label);
  if (study.labelText() != typedLabel()) {
    label_->ChangeValue(wxString::FromUTF8(study.labelText()));
  }
  showRowIf(*shape_, isMarkTool(tool));
  if (isMarkTool(tool)) {
    shape_->SetSelection(static_cast<int>(tool) - kFirstMarkTool);
  }
  const Timeline& timeline = study.timeline();
  const bool showsMove = timeline.tree().move(timeline.node()).has_value();
  showIf(*moveMarkCaption_, showsMove);
  showIf(*moveMark_, showsMove);
  moveMark_->SetSelection(static_cast<int>(moveMarkIn(timeline.notes())));
  const bool setsUpStones = tool == Tool::Black || tool == Tool::White || tool == Tool::Erase;
  showIf(*switchTurn_, setsUpStones && commands().isEnabled(Command::SwitchSideToMove));
}

void PositionPage::showPlayedNext() {
  constexpr std::size_t kLongestNote = 200;
  games_.refresh();
  const Explorer& explorer = games_.explorer();
  showText(*playedNextCaption_, playedNextCaptionText(explorer, display().activity().document()));
  if (std::exchange(listedVersion_, explorer.statisticsVersion()) == explorer.statisticsVersion()) {
    return;
  }
  std::vector<wxString> rows;
  for (const PositionStatistics::NextMove& move : explorer.statistics().moves) {
    rows.push_back(playedNextText(move));
  }
  for (const std::string& note : explorer.statistics().notes) {
    rows.push_back(L"“" + excerptText(note, kLongestNote) + L"”");
  }
  showRows(*playedNext_, rows);

  showIf(*playedNextCaption_, !rows.empty());
  showIf(*playedNext_, !rows.empty());
}

}  // namespace gomoku
