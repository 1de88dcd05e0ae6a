#pragma once

#include <wx/window.h>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// Black's chances over the reviewed game. A click, or Left and Right, goes to a move.
class ChanceGraph final : public wxWindow {
 public:
  ChanceGraph(wxWindow& parent, Controller& controller);

 private:
  int moveCount() const;
  void goTo(int index);
  void paint();

  Controller& controller_;
};

}  // namespace gomoku
