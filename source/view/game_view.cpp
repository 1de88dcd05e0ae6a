#include "gomoku/view/game_view.hpp"

#include <wx/sizer.h>

#include "gomoku/view/controls.hpp"

namespace gomoku {

GameView::GameView(wxWindow& parent, Controller& controller)
    : wxPanel(&parent),
      status_(new StatusPanel(*this, controller)),
      board_(new BoardPanel(*this, controller)),
      actions_(new ActionBar(*this, controller)),
      voice_(*board_, controller) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(status_, wxSizerFlags().Expand());
  column->AddSpacer(FromDIP(4));
  column->Add(board_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  column->Add(actions_, wxSizerFlags().Expand());
  SetSizer(column);
}

bool GameView::Layout() {
  const int bars = status_->GetBestSize().y + actions_->GetBestSize().y;
  const int boardWithMargins = GetClientSize().y - bars + 2 * FromDIP(kGutter);
  status_->setContentWidth(boardWithMargins);
  actions_->setContentWidth(boardWithMargins);
  wxPanel::Layout();
  // A bar whose size stays gets no size event, though its content may have to move.
  status_->Layout();
  status_->Refresh();
  return actions_->Layout();
}

}  // namespace gomoku
