#include "gomoku/view/panels/game_view.hpp"

#include <wx/app.h>
#include <wx/sizer.h>

#include <utility>

#include "view/controls.hpp"
#include "view/panels/table_sizer.hpp"

namespace gomoku {

GameView::GameView(wxWindow& parent, const ViewLinks& links, std::function<void()> grown)
    : wxPanel(&parent),
      links_(links),
      status_(new StatusPanel(*this, links.display)),
      board_(new BoardPanel(*this, links.display, links.board)),
      actions_(new ActionBar(*this, links.display)),
      table_(new TableSizer(*board_)),
      middle_(new wxBoxSizer(wxHORIZONTAL)),
      announcer_(*board_, links.display, [this] { return paneHasKeyboard(); }),
      subscription_(links.display.commandDone().subscribe([this, grown = std::move(grown)] {
        if (showOrHideMatch()) {
          grown();
          Layout();
        }
      })) {
  middle_->Add(table_, wxSizerFlags(1).Expand());
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(status_, wxSizerFlags().Expand());
  column->AddSpacer(FromDIP(4));
  column->Add(middle_, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT, FromDIP(kGutter)));
  column->Add(actions_, wxSizerFlags().Expand());
  SetSizer(column);
  showOrHidePane();
  showOrHideMatch();
}

int GameView::paneWidth() const {
  return pane_ != nullptr ? pane_->GetMinWidth() + FromDIP(kGutter) : 0;
}

void GameView::applyPreferences() {
  board_->applyPreferences();
  showOrHidePane();
}

void GameView::showOrHidePane() {
  if (links_.display.preferences().sidePaneOpen && pane_ == nullptr) {
    pane_ = new SidePane(*this, links_, [this] { board_->focusCursor(); });
    pane_->MoveAfterInTabOrder(board_);
    middle_->Add(pane_, wxSizerFlags().Expand().Border(wxLEFT, FromDIP(kGutter)));
  } else if (!links_.display.preferences().sidePaneOpen && pane_ != nullptr) {
    discard(std::exchange(pane_, nullptr));
  }
}

/// Returns whether a part has come or gone.
bool GameView::showOrHideMatch() {
  const Activity& activity = links_.display.activity();
  const bool wantsPlayers = PlayersPanel::isWanted(activity);
  const bool wantsTools = ToolBar::isWanted(activity);
  const bool changes = wantsPlayers != (players_ != nullptr) || wantsTools != (tools_ != nullptr);
  if (wantsPlayers) {
    if (players_ == nullptr) {
      players_ = new PlayersPanel(*this);
    }
    players_->update(activity);
  } else {
    discard(std::exchange(players_, nullptr));
  }
  table_->setPlayers(players_);
  if (wantsTools && tools_ == nullptr) {
    tools_ = new ToolBar(*this, links_.display, links_.board, [this] { board_->focusCursor(); });
    tools_->MoveBeforeInTabOrder(actions_);
    GetSizer()->Insert(GetSizer()->GetItemCount() - 1, tools_,
                       wxSizerFlags().Expand().Border(wxTOP, FromDIP(8)));
  }
  if (wantsTools) {
    tools_->update();
  } else {
    discard(std::exchange(tools_, nullptr));
  }
  return changes;
}

/// Later, since one of its buttons may be handling this very command.
void GameView::discard(wxWindow* part) {
  if (part == nullptr) {
    return;
  }
  board_->focusCursor();
  if (wxSizer* const sizer = part->GetContainingSizer()) {
    sizer->Detach(part);
  }
  part->Hide();
  wxTheApp->ScheduleForDestruction(part);
}

bool GameView::Layout() {
  const int bars = status_->GetBestSize().y + actions_->GetBestSize().y;
  const int boardWithMargins = GetClientSize().y - bars + 2 * FromDIP(kGutter);
  const int width = pane_ != nullptr || players_ != nullptr ? GetClientSize().x : boardWithMargins;
  status_->setContentWidth(width);
  actions_->setContentWidth(width);
  if (tools_ != nullptr) {
    tools_->setContentWidth(width);
  }
  wxPanel::Layout();
  // A bar whose size stays gets no size event, though its content may have to move.
  status_->Layout();
  status_->Refresh();
  return actions_->Layout();
}

}  // namespace gomoku
