#pragma once

#include <wx/button.h>

#include <functional>
#include <vector>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/panels/bar.hpp"

namespace gomoku {

/// The buttons that a chosen feature brings: Undo, Hint, Pause, Rematch, or an opening's choices.
class ToolBar final : public Bar {
 public:
  /// `leave` hands the keyboard back to the board.
  ToolBar(wxWindow& parent, Controller& controller, std::function<void()> leave);

  void update();

 private:
  wxButton* addButton(int id, const wxString& label, long style = 0);
  void offer(const std::vector<Action>& choices);
  bool show(wxButton& button, bool shown);

  Controller& controller_;
  std::function<void()> leave_;
  wxButton* undo_ = nullptr;
  wxButton* hint_ = nullptr;
  wxButton* pause_ = nullptr;
  wxButton* rematch_ = nullptr;
  std::vector<Action> choices_;
  std::vector<wxButton*> choiceButtons_;
};

}  // namespace gomoku
