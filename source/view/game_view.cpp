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

}  // namespace gomoku
