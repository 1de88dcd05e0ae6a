#pragma once

#include <wx/choice.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>

#include "view/dialogs/new_game/form_sections.hpp"

namespace gomoku {

/// The rows of the New game dialog that choose a preset clock, or set one by hand.
class ClockRows {
 public:
  ClockRows(const FormSections::Section& section, const TimeControl& offered);

  TimeControl choice() const;

  /// Says what the chosen kind of clock is, and shows the rows that it needs.
  void follow();

 private:
  /// None while a preset is chosen.
  ClockKind customKind() const;

  wxChoice* clock_ = nullptr;
  wxStaticText* summary_ = nullptr;
  BySeat<wxSpinCtrl*> minutes_{};
  BySeat<wxSpinCtrl*> seconds_{};
  wxSpinCtrl* increment_ = nullptr;
};

}  // namespace gomoku
