#pragma once

#include <wx/window.h>

#include <vector>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/pane_inputs.hpp"

namespace gomoku {

/// The tree round the move on show: the line runs from left to right, and each step has its
/// alternatives above and below it. A click or an arrow key walks it.
class TreeView final : public wxWindow {
 public:
  TreeView(wxWindow& parent, const Display& display, CommandInput& commands, MovesInput& input);

 private:
  struct Box {
    wxRect rect;
    NodeId node;
    int depth;
  };

  std::vector<Box> boxes() const;
  void onClick(wxPoint where);
  void onKey(wxKeyEvent& event);
  void paint();

  const Display& display_;
  CommandInput& commands_;
  MovesInput& input_;
};

}  // namespace gomoku
