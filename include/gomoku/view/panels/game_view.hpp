#pragma once

#include <wx/panel.h>

#include <functional>

#include "gomoku/controller/window/view_links.hpp"
#include "gomoku/view/board/board_announcer.hpp"
#include "gomoku/view/board/board_panel.hpp"

namespace gomoku {

class ActionBar;
class PaneSplitter;
class SidePane;
class StatusPanel;
class TablePanel;
struct ViewContext;

/// Everything in the window that belongs to the game. It holds no state of its own.
class GameView final : public wxPanel {
 public:
  /// `needsOtherRoom` is called when its minimum size or sideWidth() has changed.
  GameView(wxWindow& parent, const ViewLinks& links, std::function<void()> needsOtherRoom);

  BoardPanel& board() const;

  /// Null while there is none.
  SidePane* pane() const { return pane_; }
  bool paneHasKeyboard() const;
  void widenPane(int pixels);

  /// What the players, a card and the side pane would like to have beside the board.
  int sideWidth() const;

  /// The height of all that stands above and below the board in the classic game.
  int barsHeight() const;

  /// Gives the activity on show its players, cards, pane and buttons. It is called after each
  /// command, and earlier by a command that turns to one of them.
  void update();

  void applyPreferences();
  bool Layout() override;

 private:
  ViewContext context();
  bool replacePaneIfOutdated();
  void alignBars();

  ViewLinks links_;
  std::function<void()> needsOtherRoom_;
  StatusPanel* status_;
  PaneSplitter* splitter_;
  TablePanel* table_;
  SidePane* pane_ = nullptr;
  /// While Study waits, the tab that it had on show.
  std::optional<Page> studyPage_;
  ActionBar* actions_;
  BoardAnnouncer announcer_;
  Subscription subscription_;
};

}  // namespace gomoku
