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

  bool AcceptsFocus() const override { return false; }
  bool AcceptsFocusFromKeyboard() const override { return false; }

  int stripHeight() const;
  int columnHeight() const;
  void update(const Activity& activity);
  bool Layout() override;

 private:
  class Plate;

  BySeat<Plate*> plates_{};
  wxStaticText* score_;
  wxStaticText* state_;
};

}  // namespace gomoku
