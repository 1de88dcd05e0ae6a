#pragma once

#include <wx/panel.h>

#include <functional>

#include "gomoku/view/board/board_panel.hpp"
#include "view/panels/players_panel.hpp"
#include "view/panels/span.hpp"
#include "view/widgets/card_panel.hpp"

namespace gomoku {

/// The board, with the players of a game and its result card. These stand beside the board or above
/// it, whichever leaves it larger.
class TablePanel final : public wxPanel {
 public:
  /// `laidOut` is called whenever the board may have moved.
  TablePanel(wxWindow& parent, ViewContext context, std::function<void()> laidOut);

  BoardPanel& board() const { return *board_; }

  /// Returns whether its minimum size or its column has changed.
  bool update();

  /// What the players and the card need beside the board, with the gap. 0 if there are none.
  int columnWidth() const;

  /// What it keeps free before the sash of a side pane.
  int rightMargin() const { return rightMargin_; }
  void setRightMargin(int margin) { rightMargin_ = margin; }

  /// In this panel's coordinates: the board's wood, and that with any column beside it.
  Span boardSpan() const;
  Span contentSpan() const;

  bool Layout() override;

 private:
  wxSize room() const { return GetClientSize() - wxSize(rightMargin_, 0); }
  void layOutBeside(int boardSide);
  void layOutAbove();
  bool showsPlayersAbove() const;
  int heightAbove(int width) const;

  ViewContext context_;
  std::function<void()> laidOut_;
  BoardPanel* board_;
  PlayersPanel* players_ = nullptr;
  CardPanel* card_ = nullptr;
  /// Empty unless the players or the card stand beside the board.
  Span column_;
  int rightMargin_ = 0;
};

}  // namespace gomoku
