#pragma once

#include <wx/frame.h>
#include <wx/timer.h>

#include <optional>

#include "gomoku/view/panels/game_view.hpp"

namespace gomoku {

/// Keeps the frame large enough for its content. When something comes to stand beside the board,
/// the frame widens so that the board keeps its size, and it narrows again afterwards unless the
/// player has resized it meanwhile.
class FrameFitter {
 public:
  FrameFitter(wxFrame& frame, const GameView& view);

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
  /// The least client size that the content needs.
  wxSize least_;
  /// The frame's minimum is not raised while this runs. GTK can take the window manager's answer to
  /// a move for its answer to a resize, and then falls back to a minimum that has just been raised.
  wxTimer resizeUnderWay_;
};

}  // namespace gomoku
