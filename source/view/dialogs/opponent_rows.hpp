#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gomoku/controller/settings/game_setup.hpp"
#include "gomoku/controller/window/display.hpp"

namespace gomoku {

/// The rows of the New game dialog that choose who plays.
class OpponentRows {
 public:
  /// Adds its controls to a grid of two columns.
  OpponentRows(wxWindow& parent, wxSizer& grid, const GameSetup& offered, const Display& display);

  void focus() { kind_->SetFocus(); }
  void read(GameSetup& setup) const;

  /// Shows and words the rows to fit the choices.
  void follow(const GameSetup& setup);

 private:
  const Scores& scores_;
  /// The outside engine on offer, if any.
  std::string program_;
  wxChoice* kind_ = nullptr;
  BySeat<wxTextCtrl*> names_{};
  wxChoice* colour_ = nullptr;
  wxChoice* level_ = nullptr;
  wxCheckBox* adapts_ = nullptr;
  wxStaticText* score_ = nullptr;
};

}  // namespace gomoku
