#pragma once

#include <wx/panel.h>
#include <wx/sizer.h>

namespace gomoku {

/// A strip across the window whose content can be drawn in to line up with the board.
class Bar : public wxPanel {
 public:
  explicit Bar(wxWindow& parent) : wxPanel(&parent) {}

  /// Takes effect at the next layout, and does not add to the bar's minimum width.
  void setContentWidth(int width) { contentWidth_ = width; }

  bool Layout() override;

 private:
  int contentWidth_ = 0;
};

}  // namespace gomoku
