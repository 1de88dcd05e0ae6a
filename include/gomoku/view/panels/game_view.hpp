#pragma once

#include <wx/panel.h>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/board/board_announcer.hpp"
#include "gomoku/view/board/board_panel.hpp"
#include "gomoku/view/panels/action_bar.hpp"
#include "gomoku/view/panels/review_panel.hpp"
#include "gomoku/view/panels/status_panel.hpp"

namespace gomoku {

/// Everything in the window that belongs to the game. It holds no state of its own.
class GameView final : public wxPanel {
 public:
  GameView(wxWindow& parent, Controller& controller);

  BoardPanel& board() const { return *board_; }

  /// Null while the move list is hidden.
  ReviewPanel* review() const { return review_; }
  bool reviewHasKeyboard() const { return review_ != nullptr && review_->hasKeyboard(); }
  int reviewWidth() const;

  void applyPreferences();
  bool Layout() override;

 private:
  void showOrHideReview();

  Controller& controller_;
  StatusPanel* status_;
  BoardPanel* board_;
  ReviewPanel* review_ = nullptr;
  ActionBar* actions_;
  wxSizer* middle_;
  BoardAnnouncer announcer_;
};

}  // namespace gomoku
