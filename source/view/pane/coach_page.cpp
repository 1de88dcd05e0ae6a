#include "view/pane/coach_page.hpp"

#include <wx/intl.h>

#include <algorithm>

#include "gomoku/controller/review/review.hpp"
#include "gomoku/text/coach_text.hpp"
#include "gomoku/text/game_text.hpp"
#include "gomoku/text/history_text.hpp"
#include "gomoku/view/native/native.hpp"

namespace gomoku {

CoachPage::CoachPage(wxWindow& parent, const PaneContext& context, ReviewInput& input)
    : PanePage(parent, context), input_(input) {
  addButtons(
      {{Command::FindTurningPoint, _("Where did I lose?")}, {Command::StopReview, _("Stop")}});
  addCaption(_("Black's chances"));
  graph_ = new ChanceGraph(*this, display(), input);
  add(graph_, _("Black's chances"));
  moves_ = addList(_("Reviewed moves"), 2, {});
  addButtons({{Command::ShorterLine, _("Back")},
              {Command::LongerLine, _("Next")},
              {Command::TryAgain, _("Try again")},
              {Command::SaveReview, _("Save...")}});
  live_ = new wxCheckBox(this, wxID_ANY, _("Live analysis"));
  add(live_, _("Live analysis"));
  lines_ = addList(_("Best lines"), 0, [this](int row) { input_.selectAnalysedLine(row); });
  lines_->SetMinSize({FromDIP(100), 4 * (GetCharHeight() + FromDIP(9))});
  addButtons({{Command::ComputerPlaysOn, _("Computer plays from here")}});
  moves_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent& event) {
    if (event.GetSelection() >= 0) {
      input_.showMove(event.GetSelection());
    }
  });
  live_->Bind(wxEVT_CHECKBOX,
              [this](wxCommandEvent&) { commands().execute(Command::ToggleAnalysis); });
}

void CoachPage::update() {
  PanePage::update();
  std::vector<wxString> rows;
  const auto* const review = display().activityAs<Review>();
  if (review != nullptr && review->findings()) {
    for (const MoveReview& move : review->findings()->moves()) {
      rows.push_back(
          wxString::Format("%d.  %s  %s  %s", move.number(),
                           actionText({ActionKind::Place, move.side(), move.point}),
                           move.blackChance ? percentText(*move.blackChance) : wxString(),
                           verdictText(move.verdict)));
    }
  }
  const wxEventBlocker quiet(moves_, wxEVT_LISTBOX);
  showRows(*moves_, rows);
  if (const auto shown = review != nullptr ? review->shownMove() : std::nullopt;
      shown && moves_->GetSelection() != shown) {
    native::selectRow(*moves_, static_cast<int>(*shown));
  }
  graph_->Refresh();
  live_->SetValue(commands().isChecked(Command::ToggleAnalysis));
  showAnalysis();
}

void CoachPage::showAnalysis() {
  constexpr std::size_t kLongestLine = 6;
  const LiveAnalysis* const live = display().activity().analysis();
  if (live == nullptr) {
    showRows(*lines_, {});
    return;
  }
  const engine::Analysis& analysis = live->latest();
  std::vector<wxString> rows;
  for (engine::Line line : analysis.lines) {
    line.moves.resize(std::min(line.moves.size(), kLongestLine));
    rows.push_back(percentText(chanceOf(line.score)) + "  " + pointsText(line.moves));
  }
  if (!rows.empty()) {
    rows.push_back(wxString::Format(_("Depth %d, %.0f thousand nodes/s"), analysis.depth,
                                    live->nodesASecond() / 1000));
  }
  showRows(*lines_, rows);
}

}  // namespace gomoku
