#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/gauge.h>
#include <wx/stattext.h>

#include "gomoku/controller/window/pane_inputs.hpp"
#include "view/pane/games/filter_box.hpp"
#include "view/pane/games/game_table.hpp"
#include "view/pane/games/score_table.hpp"
#include "view/pane/pane_page.hpp"

namespace gomoku {

/// The one list of games, earlier ones or those of a file or folder, with its filters and scores.
class GamesPage final : public PanePage {
 public:
  GamesPage(wxWindow& parent, const ViewContext& context, GamesInput& input);

  void focusList();
  void focusFilters() { filters_->focusPlayer(); }

 private:
  void addReadingState();
  void addUnreadable();
  void addGames();
  void addActionsAndOrder();
  void showContent() override;
  void showReadingState();
  void showFindings();
  void showUnreadable();
  void applyFilter(const GameFilter& filter);
  void applyOrder(GameOrder order);
  void openSelectedGame();

  GamesInput& input_;
  const Explorer& explorer_;
  wxStaticText* count_ = nullptr;
  wxGauge* progress_ = nullptr;
  wxButton* stop_ = nullptr;
  FilterBox* filters_ = nullptr;
  ScoreTable* scores_ = nullptr;
  GameTable* games_ = nullptr;
  wxButton* open_ = nullptr;
  wxButton* review_ = nullptr;
  wxStaticText* orderCaption_ = nullptr;
  wxChoice* order_ = nullptr;
  wxCheckBox* reversed_ = nullptr;
  wxButton* erase_ = nullptr;
  wxStaticText* unreadableCaption_ = nullptr;
  wxCheckBox* showWhich_ = nullptr;
  wxListBox* unreadable_ = nullptr;
  int shownVersion_ = -1;
};

}  // namespace gomoku
