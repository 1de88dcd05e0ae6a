#pragma once

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/scrolwin.h>

#include <functional>

#include "gomoku/controller/controller.hpp"
#include "gomoku/view/panels/comment_box.hpp"

namespace gomoku {

/// The column beside the board: the move list, the choice of variations and the comment.
class ReviewPanel final : public wxScrolledWindow, private GameObserver {
 public:
  /// `leave` hands the keyboard back to the board.
  ReviewPanel(wxWindow& parent, Controller& controller, const std::function<void()>& leave);

  bool hasKeyboard() const;
  void focusComment();

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void layOut();
  wxString rowText(int depth, int number) const;
  void listMoves();
  void listVariations();

  Controller& controller_;
  wxListBox* moves_ = nullptr;
  wxChoice* variations_ = nullptr;
  wxButton* promote_ = nullptr;
  wxButton* delete_ = nullptr;
  CommentBox* comment_ = nullptr;
  /// The depth and the variation that the first rows stand for.
  int firstListed_ = 0;
  int firstVariation_ = 0;
  Subscription subscription_;
};

}  // namespace gomoku
