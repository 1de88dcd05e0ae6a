#pragma once

#include <wx/string.h>

#include <array>
#include <functional>
#include <map>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/board/board_panel.hpp"

namespace gomoku {

/// Names the board's buttons and keeps the focus on the cursor. Screen readers reliably speak only
/// the focused control, so each command's news goes into that one name, in one change.
class BoardAnnouncer final : private GameObserver {
 public:
  /// While `keyboardIsBusy`, the focus is left where it is.
  BoardAnnouncer(BoardPanel& panel, const Controller& controller,
                 std::function<bool()> keyboardIsBusy);

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void announce();
  wxString takeNews();
  wxString describe(Point point) const;
  void nameOtherCells(Point spared);
  void name(Point point, const wxString& text);

  BoardPanel& panel_;
  const Controller& controller_;
  std::function<bool()> keyboardIsBusy_;
  std::map<Point, wxString> names_;
  Point spokenAt_;
  wxString spokenAdvice_;
  bool positionChanged_ = false;
  bool noticeChanged_ = true;
  std::array<Subscription, 3> subscriptions_;
};

}  // namespace gomoku
