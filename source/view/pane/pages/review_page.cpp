#include "view/pane/pages/review_page.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/controller/review/review.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/text/review_text.hpp"
#include "gomoku/view/native/native.hpp"

namespace gomoku {

ReviewPage::ReviewPage(wxWindow& parent, const ViewContext& context, ReviewInput& input,
                       AnalysisInput& analysis)
    : PanePage(parent, context) {
  addCard();
  addCaption(_("Black's chances"));
  graph_ = new ChanceGraph(*this, display(), input);
  add(graph_, _("Black's chances"));
  movesCaption_ = addCaption(_("Mistakes"));
  moves_ = addList(_("Mistakes"), 1, {});
  analysis_ = new AnalysisBox(*this, context, analysis);
  GetSizer()->Add(analysis_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(6)));
  addButtons({{Command::SaveReview, _("Save the review...")}});
  leaveAfterClickIn(*moves_);
  moves_->Bind(wxEVT_LISTBOX, [this, &input](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      input.showMove(listed_.at(event.GetSelection()));
    }
  });
}

void ReviewPage::showContent() {
  const auto* const review = display().activityAs<Review>();
  if (review == nullptr) {
    return;
  }
  listed_ = review->markedMoves();
  std::vector<wxString> rows;
  for (const std::size_t index : listed_) {
    const MoveReview& move = review->findings()->moves()[index];
    const wxString played = actionText({ActionKind::Place, move.side(), move.point});
    rows.push_back(wxString::Format("%d.  %s", move.number(), dotted(played, verdictText(move))));
  }
  const wxEventBlocker quiet(moves_, wxEVT_LISTBOX);
  showRows(*moves_, rows);
  const auto shown = std::ranges::find(listed_, review->shownMove());
  if (shown == listed_.end()) {
    moves_->SetSelection(wxNOT_FOUND);
  } else if (moves_->GetSelection() != shown - listed_.begin()) {
    native::selectRow(*moves_, static_cast<int>(shown - listed_.begin()));
  }
  showIf(*movesCaption_, !rows.empty());
  showIf(*moves_, !rows.empty());
  graph_->Refresh();
  if (analysis_->update()) {
    requestLayout();
  }
  showIf(*analysis_, review->analysis()->isOn());
}

}  // namespace gomoku
