#pragma once

#include <wx/button.h>

#include <functional>
#include <vector>

#include "gomoku/controller/window/board_input.hpp"
#include "gomoku/controller/window/display.hpp"
#include "gomoku/view/panels/bar.hpp"

namespace gomoku {

/// The buttons that a chosen feature brings: Undo, Hint, Pause, Rematch, Back to the game, or an
/// opening's choices.
class ToolBar final : public Bar {
 public:
  /// `leave` hands the keyboard back to the board.
  ToolBar(wxWindow& parent, const Display& display, BoardInput& input, std::function<void()> leave);

  static bool isWanted(const Activity& activity);

  void update();

 private:
  wxButton* addButton(int id, const wxString& label, long style = 0);
  void offer(const std::vector<Action>& choices);
  bool show(wxButton& button, bool shown);

  const Display& display_;
  BoardInput& input_;
  std::function<void()> leave_;
  wxButton* undo_ = nullptr;
  wxButton* hint_ = nullptr;
  wxButton* pause_ = nullptr;
  wxButton* rematch_ = nullptr;
  wxButton* backToGame_ = nullptr;
  std::vector<Action> choices_;
  std::vector<wxButton*> choiceButtons_;
};

}  // namespace gomoku
