#pragma once

#include <wx/checkbox.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include "gomoku/controller/settings/game_presets.hpp"

namespace gomoku {

/// The two halves of the New game form: what a preset asks about, and what stands under More.
class FormSections {
 public:
  /// Rows of a caption and a control.
  struct Section {
    wxWindow& panel;
    wxSizer& grid;
  };

  /// Fills `form` with both halves, and the switch for More between them.
  FormSections(wxWindow& form, Preset preset, bool showsMore);

  Section of(SetupPart part) const;
  void openMore() { moreSwitch_->SetValue(true); }

  /// Shows or hides the second half as the switch says.
  void follow();

  /// Lines the controls of both halves up. Call it once all rows are there.
  void alignCaptions();

 private:
  Preset preset_;
  wxPanel* asked_;
  wxCheckBox* moreSwitch_;
  wxPanel* more_;
};

}  // namespace gomoku
