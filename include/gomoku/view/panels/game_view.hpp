#pragma once

#include <wx/panel.h>

#include "gomoku/controller/window/view_links.hpp"
#include "gomoku/view/board/board_announcer.hpp"
#include "gomoku/view/board/board_panel.hpp"
#include "gomoku/view/pane/side_pane.hpp"
#include "gomoku/view/panels/action_bar.hpp"
#include "gomoku/view/panels/players_panel.hpp"
#include "gomoku/view/panels/status_panel.hpp"
#include "gomoku/view/panels/tool_bar.hpp"

namespace gomoku {

class TableSizer;

/// Everything in the window that belongs to the game. It holds no state of its own.
class GameView final : public wxPanel {
 public:
  /// `grown` is called when it needs more room or less.
  GameView(wxWindow& parent, const ViewLinks& links, std::function<void()> grown);

  BoardPanel& board() const { return *board_; }

  /// Null while it is closed.
  SidePane* pane() const { return pane_; }
  bool paneHasKeyboard() const { return pane_ != nullptr && pane_->hasKeyboard(); }
  int paneWidth() const;

  void applyPreferences();
  bool Layout() override;

 private:
  void showOrHidePane();
  bool showOrHideMatch();
  void discard(wxWindow* part);

  ViewLinks links_;
  StatusPanel* status_;
  BoardPanel* board_;
  SidePane* pane_ = nullptr;
  ActionBar* actions_;
  PlayersPanel* players_ = nullptr;
  ToolBar* tools_ = nullptr;
  TableSizer* table_;
  wxSizer* middle_;
  BoardAnnouncer announcer_;
  Subscription subscription_;
};

}  // namespace gomoku
