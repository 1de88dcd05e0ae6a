#pragma once

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include "gomoku/controller/activity/activity.hpp"

namespace gomoku {

/// The two players with their colours, clocks and score: a strip, or a column beside the board.
class PlayersPanel final : public wxPanel {
 public:
  explicit PlayersPanel(wxWindow& parent);

  static bool isWanted(const Activity& activity);

  bool AcceptsFocus() const override { return false; }
  bool AcceptsFocusFromKeyboard() const override { return false; }

  int stripHeight() const;
  int columnWidth() const { return FromDIP(180); }
  void update(const Activity& activity);
  bool Layout() override;

 private:
  class Card;

  BySeat<Card*> cards_{};
  wxStaticText* score_;
  wxStaticText* state_;
};

}  // namespace gomoku
