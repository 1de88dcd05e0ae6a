#pragma once

#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>

#include "gomoku/controller/play/time_control.hpp"

namespace gomoku {

/// The rows of the New game dialog that choose a preset clock, or set one by hand.
class ClockRows {
 public:
  ClockRows(wxWindow& parent, wxSizer& grid, const TimeControl& offered);

  TimeControl choice() const;

  /// Shows the rows that the chosen kind of clock needs.
  void follow();

 private:
  /// None while a preset is chosen.
  ClockKind customKind() const;

  wxChoice* clock_ = nullptr;
  BySeat<wxSpinCtrl*> minutes_{};
  BySeat<wxSpinCtrl*> seconds_{};
  wxSpinCtrl* increment_ = nullptr;
};

}  // namespace gomoku
