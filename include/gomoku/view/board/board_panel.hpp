#pragma once

#include <wx/button.h>
#include <wx/panel.h>

#include <array>
#include <optional>
#include <vector>

#include "gomoku/controller/window/board_input.hpp"
#include "gomoku/controller/window/display.hpp"
#include "gomoku/view/board/board_painter.hpp"

namespace gomoku {

/// The grid of buttons. They take the focus, the clicks and the names; the panel paints the board
/// behind them in one piece, which is seamless and far cheaper than a bitmap for each.
class BoardPanel final : public wxPanel, private GameObserver {
 public:
  BoardPanel(wxWindow& parent, const Display& display, BoardInput& input);

  wxButton& cellAt(Point point) const;
  const BoardScene& scene() const { return scene_; }
  const BoardMotion::Frame& motion() const { return motion_.frame(); }
  const BoardGeometry& geometry() const { return painter_.geometry(); }

  /// Makes the cursor's button the board's one tab stop.
  void moveTabStop();

  /// Also gives it the keyboard.
  void focusCursor();

  void applyPreferences();

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void onCommandDone();
  void createCells();
  void replaceCells();
  void layOutCells();
  void listenToPointer(wxButton& cell, Point point);
  void onWheel(wxMouseEvent& event);
  void hoverOver(std::optional<Point> point);
  void updateScene();
  void refreshMotion(const BoardMotion::Frame& before);
  void paint();

  const Display& display_;
  BoardInput& input_;
  /// How the buttons are laid out.
  Symmetry view_;
  BoardPainter painter_;
  BoardScene scene_;
  BoardMotion motion_{[this](const BoardMotion::Frame& before) { refreshMotion(before); }};
  std::vector<wxButton*> cells_;
  wxButton* tabStop_ = nullptr;
  std::optional<Point> hover_;
  bool inDoubleClick_ = false;
  int wheelTurn_ = 0;
  std::array<Subscription, 2> subscriptions_;
};

}  // namespace gomoku
