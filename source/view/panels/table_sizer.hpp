#pragma once

#include <wx/sizer.h>

#include "gomoku/view/panels/players_panel.hpp"

namespace gomoku {

/// Lays out the board, and puts the players beside or above it, whichever leaves it larger.
class TableSizer final : public wxSizer {
 public:
  explicit TableSizer(wxWindow& board) : board_(board) { Add(&board); }

  /// Null for none.
  void setPlayers(PlayersPanel* players) { players_ = players; }

  wxSize CalcMin() override;
  void RepositionChildren(const wxSize& least) override;

 private:
  int stripHeight() const;

  wxWindow& board_;
  PlayersPanel* players_ = nullptr;
};

}  // namespace gomoku
