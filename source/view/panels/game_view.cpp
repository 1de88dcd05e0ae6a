#include "gomoku/view/panels/game_view.hpp"

#include <wx/app.h>
#include <wx/sizer.h>

#include <utility>

#include "view/controls.hpp"

namespace gomoku {

GameView::GameView(wxWindow& parent, Controller& controller)
    : wxPanel(&parent),
      controller_(controller),
      status_(new StatusPanel(*this, controller)),
      board_(new BoardPanel(*this, controller)),
      actions_(new ActionBar(*this, controller)),
      middle_(new wxBoxSizer(wxHORIZONTAL)),
      announcer_(*board_, controller, [this] { return reviewHasKeyboard(); }) {
  middle_->Add(board_, wxSizerFlags(1).Expand());
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(status_, wxSizerFlags().Expand());
  column->AddSpacer(FromDIP(4));
  column->Add(middle_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  column->Add(actions_, wxSizerFlags().Expand());
  SetSizer(column);
  showOrHideReview();
}

int GameView::reviewWidth() const {
  return review_ != nullptr ? review_->GetMinWidth() + FromDIP(kGutter) : 0;
}

void GameView::applyPreferences() {
  board_->applyPreferences();
  showOrHideReview();
}

void GameView::showOrHideReview() {
  if (controller_.preferences().moveList && review_ == nullptr) {
    review_ = new ReviewPanel(*this, controller_, [this] { board_->focusCursor(); });
    review_->MoveAfterInTabOrder(board_);
    middle_->Add(review_, wxSizerFlags().Expand().Border(wxLEFT, FromDIP(kGutter)));
  } else if (!controller_.preferences().moveList && review_ != nullptr) {
    board_->focusCursor();
    middle_->Detach(review_);
    review_->Hide();
    wxTheApp->ScheduleForDestruction(std::exchange(review_, nullptr));
  }
}

bool GameView::Layout() {
  const int bars = status_->GetBestSize().y + actions_->GetBestSize().y;
  const int boardWithMargins = GetClientSize().y - bars + 2 * FromDIP(kGutter);
  const int width = review_ != nullptr ? GetClientSize().x : boardWithMargins;
  status_->setContentWidth(width);
  actions_->setContentWidth(width);
  wxPanel::Layout();
  // A bar whose size stays gets no size event, though its content may have to move.
  status_->Layout();
  status_->Refresh();
  return actions_->Layout();
}

}  // namespace gomoku
