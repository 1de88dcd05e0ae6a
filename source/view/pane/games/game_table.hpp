#pragma once

#include <wx/dataview.h>

#include <functional>
#include <optional>

#include "gomoku/controller/games/explorer.hpp"

namespace gomoku {

/// The games that the explorer has found. A cell is worded only when it comes into view.
class GameTable final : public wxDataViewCtrl {
 public:
  /// `sortBy` is called for a click on a column's heading.
  GameTable(wxWindow& parent, const Explorer& explorer,
            const std::function<void(GameColumn)>& sortBy);

  /// Call it whenever the findings have changed. The selection stays with its game, or else goes to
  /// the first.
  void showFindings();
  std::size_t selectedRow() const;

 private:
  void addRows(unsigned countWhenAsked);
  void showHeadings();
  void shareWidth();

  const Explorer& explorer_;
  /// The table owns it.
  wxDataViewVirtualListModel* rows_;
  /// The game that the player has selected, and the filter and order under which that was.
  std::optional<GameCatalogue::GameId> selectedGame_;
  GameFilter shownFilter_;
  GameOrder shownOrder_;
  Explorer::Listed shownKind_ = Explorer::Listed::Nothing;
};

}  // namespace gomoku
