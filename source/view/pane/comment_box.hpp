#pragma once

#include <wx/panel.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gomoku/controller/window/display.hpp"
#include "gomoku/controller/window/pane_inputs.hpp"

namespace gomoku {

/// Shows and edits the comment. A text control takes seconds to wrap a very long one, so that is
/// shown a part at a time.
class CommentBox final : public wxPanel, private GameObserver {
 public:
  CommentBox(wxWindow& parent, const Display& display, MovesInput& input, wxSize size);

  void focusEnd();

 private:
  void onGameChanged(const Game& game, GameChange change) override;
  const std::string& comment() const { return display_.game().timeline().notes().comment; }
  void showPart(int part);
  void countParts();
  void takeTyping();

  const Display& display_;
  MovesInput& input_;
  wxTextCtrl* text_;
  wxStaticText* partCaption_;
  wxSpinCtrl* part_;
  /// The bytes of the comment that are on show.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool typing_ = false;
  Subscription subscription_;
};

}  // namespace gomoku
