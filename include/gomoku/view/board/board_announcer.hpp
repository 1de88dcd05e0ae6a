#pragma once

#include <wx/string.h>

#include <array>
#include <functional>
#include <map>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/text/narrator.hpp"
#include "gomoku/view/board/board_panel.hpp"

namespace gomoku {

/// Names the board's buttons and keeps the focus on the cursor. Screen readers reliably speak only
/// the focused control, so each command's news goes into that one name, in one change.
class BoardAnnouncer final : private GameObserver {
 public:
  /// While `keyboardIsBusy`, the focus is left where it is.
  BoardAnnouncer(BoardPanel& panel, const Display& display, std::function<bool()> keyboardIsBusy);

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void announce();
  CellLook lookAt(Point point) const;
  wxString coachingText(const CellLook& look, Point point) const;
  wxString describe(Point point) const;
  void nameOtherCells(Point spared);
  void name(Point point, const wxString& text);

  BoardPanel& panel_;
  const Display& display_;
  std::function<bool()> keyboardIsBusy_;
  std::map<Point, wxString> names_;
  /// What each point showed when it was last named.
  std::map<Point, CellLook> namedLooks_;
  Point spokenAt_;
  Narrator narrator_;
  /// The last change of position that the running command has made. A change of activity is kept
  /// even if another change follows.
  std::optional<GameChange> change_;
  std::array<Subscription, 2> subscriptions_;
};

}  // namespace gomoku
