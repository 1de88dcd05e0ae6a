#pragma once

#include <wx/frame.h>

#include <optional>

#include "gomoku/view/panels/game_view.hpp"

namespace gomoku {

/// Keeps the frame large enough for its content. When something comes to stand beside the board,
/// the frame widens so that the board keeps its size, and it narrows again afterwards unless the
/// player has resized it meanwhile.
class FrameFitter {
 public:
  FrameFitter(wxFrame& frame, const GameView& view) : frame_(frame), sideWidth_(view.sideWidth()) {}

  void fit(GameView& view);

  /// For a window whose size has not been stored.
  wxSize firstClientSize(const GameView& view) const;

 private:
  /// The last change that this class made to the frame.
  struct Widening {
    /// The client width that the player had chosen, and the one that the frame was given.
    int from = 0;
    int to = 0;
    /// How far the frame had to move to stay on the screen.
    wxPoint shift;
  };

  /// Returns how far the frame lies from `corner` afterwards.
  wxPoint resize(wxSize size, wxPoint corner);

  wxFrame& frame_;
  /// What stood beside the board needed this much when the frame was last fitted.
  int sideWidth_;
  std::optional<Widening> widening_;
};

}  // namespace gomoku
