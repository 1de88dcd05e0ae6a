#pragma once

#include <wx/window.h>

#include <vector>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The tree round the move on show: the line runs from left to right, and each step has its
/// alternatives above and below it. A click or an arrow key walks it.
class TreeView final : public wxWindow {
 public:
  TreeView(wxWindow& parent, Controller& controller);

 private:
  struct Box {
    wxRect rect;
    NodeId node;
    int depth;
  };

  std::vector<Box> boxes() const;
  void onKey(wxKeyEvent& event);
  void paint();

  Controller& controller_;
};

}  // namespace gomoku
