#pragma once

#include <wx/checkbox.h>
#include <wx/listbox.h>
#include <wx/panel.h>
#include <wx/stattext.h>

#include "gomoku/controller/window/pane_inputs.hpp"
#include "view/widgets/view_context.hpp"

namespace gomoku {

/// The switch of the live analysis and, while that is on, its depth and its best lines.
class AnalysisBox final : public wxPanel {
 public:
  AnalysisBox(wxWindow& parent, ViewContext context, ReviewInput& input);

  /// Returns whether its height has changed.
  bool update();

 private:
  ViewContext context_;
  wxCheckBox* switch_;
  wxStaticText* depth_;
  wxListBox* lines_;
};

}  // namespace gomoku
