#pragma once

#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include "gomoku/controller/controller.hpp"

namespace gomoku {

/// The two players with their colours, clocks and score: a strip, or a column beside the board.
class PlayersPanel final : public wxPanel {
 public:
  PlayersPanel(wxWindow& parent, const Session& session);

  static bool isWanted(const Session& session);

  bool AcceptsFocus() const override { return false; }
  bool AcceptsFocusFromKeyboard() const override { return false; }

  int stripHeight() const;
  int columnWidth() const { return FromDIP(180); }
  void update();
  bool Layout() override;

 private:
  class Card;

  const Session& session_;
  BySeat<Card*> cards_{};
  wxStaticText* score_;
  wxStaticText* state_;
};

}  // namespace gomoku
