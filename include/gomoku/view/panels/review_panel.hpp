#pragma once

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/panel.h>
#include <wx/textctrl.h>

#include <functional>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The column beside the board: the move list, the choice of variations and the comment.
class ReviewPanel final : public wxPanel, private GameObserver, private NoticeObserver {
 public:
  /// `leave` hands the keyboard back to the board.
  ReviewPanel(wxWindow& parent, Controller& controller, const std::function<void()>& leave);

  bool hasKeyboard() const;
  void focusComment();

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  void onCommandDone(bool fresh) override;
  void layOut();
  void update();
  void listMoves();
  void listVariations();

  Controller& controller_;
  wxListBox* moves_ = nullptr;
  wxChoice* variations_ = nullptr;
  wxButton* promote_ = nullptr;
  wxButton* delete_ = nullptr;
  wxTextCtrl* comment_ = nullptr;
  /// The depth of the first row.
  int firstListed_ = 0;
  bool stale_ = false;
  bool typing_ = false;
  Subscription gameSubscription_;
  Subscription noticeSubscription_;
};

}  // namespace gomoku
