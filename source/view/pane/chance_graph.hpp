#pragma once

#include <wx/window.h>

#include <span>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/pane_inputs.hpp"

namespace gomoku {

/// Black's chances over the reviewed game. A click, or Left and Right, goes to a move.
class ChanceGraph final : public wxWindow {
 public:
  ChanceGraph(wxWindow& parent, const Display& display, ReviewInput& input);

 private:
  /// Empty unless a review is on show.
  std::span<const MoveReview> moves() const;
  int moveCount() const { return static_cast<int>(moves().size()); }
  std::optional<std::size_t> shownMove() const;
  void goTo(int index);
  wxPoint pointOf(int index) const;
  void paintChances(wxDC& dc) const;
  void paint();

  const Display& display_;
  ReviewInput& input_;
};

}  // namespace gomoku
