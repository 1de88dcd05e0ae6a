#pragma once

#include <wx/dataview.h>
#include <wx/panel.h>

#include <chrono>
#include <functional>

#include "gomoku/controller/games/explorer.hpp"

namespace gomoku {

/// The players' scores, or one player's by colour and opening. A row leads to its games.
class ScoreTable final : public wxPanel {
 public:
  struct Actions {
    /// Lists the games of a row.
    std::function<void(const GameFilter&)> apply;
    /// Gives those games the keyboard.
    std::function<void()> focusGames;
  };

  ScoreTable(wxWindow& parent, const Explorer& explorer, Actions actions);

  /// Call it whenever the findings have changed.
  void showFindings();

 private:
  void chooseSelectedRow();
  void onActivated();
  bool isSecondHalfOfDoubleClick() const;

  const Explorer& explorer_;
  Actions actions_;
  wxDataViewListCtrl* table_;
  /// When a click last put one player's rows in the place of all the players'.
  std::chrono::steady_clock::time_point playerClickedAt_;
};

}  // namespace gomoku
