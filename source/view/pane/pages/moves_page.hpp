#pragma once

#include <wx/choice.h>

#include <functional>

#include "view/pane/comment_box.hpp"
#include "view/pane/pane_page.hpp"
#include "view/panels/players_panel.hpp"

namespace gomoku {

/// The move list, the choice of variations and the comment, under the players and any card.
class MovesPage final : public PanePage, private GameObserver {
 public:
  MovesPage(wxWindow& parent, const ViewContext& context, MovesInput& input);

  void focusComment();

 private:
  void showContent() override;
  void onGameChanged(const Game& game, GameChange change) override;
  wxString rowText(int depth, int number) const;
  void listMoves();
  void listVariations();

  MovesInput& input_;
  PlayersPanel* players_;
  wxListBox* moves_ = nullptr;
  wxStaticText* variationsCaption_ = nullptr;
  wxChoice* variations_ = nullptr;
  CommentBox* comment_ = nullptr;
  /// The depth and the variation that the first rows stand for.
  int firstListed_ = 0;
  int firstVariation_ = 0;
  Subscription subscription_;
};

}  // namespace gomoku
