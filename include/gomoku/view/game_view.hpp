#pragma once

#include <wx/panel.h>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/action_bar.hpp"
#include "gomoku/view/board_panel.hpp"
#include "gomoku/view/board_voice.hpp"
#include "gomoku/view/status_panel.hpp"

namespace gomoku {

/// Everything in the window that belongs to the game. It holds no state of its own.
class GameView final : public wxPanel {
 public:
  GameView(wxWindow& parent, Controller& controller);

  BoardPanel& board() const { return *board_; }

  bool Layout() override;

 private:
  StatusPanel* status_;
  BoardPanel* board_;
  ActionBar* actions_;
  BoardVoice voice_;
};

}  // namespace gomoku
