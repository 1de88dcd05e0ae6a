#pragma once

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/listbox.h>
#include <wx/panel.h>
#include <wx/stattext.h>

#include "gomoku/controller/window/study_inputs.hpp"
#include "view/widgets/view_context.hpp"

namespace gomoku {

/// The switch of the live analysis and, while that is on, its depth, its best lines and its
/// settings.
class AnalysisBox final : public wxPanel {
 public:
  AnalysisBox(wxWindow& parent, ViewContext context, AnalysisInput& input);

  /// Returns whether its height has changed.
  bool update();

 private:
  void layOut();
  void showLines(const engine::Analysis& analysis);
  bool fitLines();

  ViewContext context_;
  wxCheckBox* switch_;
  wxStaticText* depth_;
  wxListBox* lines_;
  wxButton* addLine_;
  wxStaticText* countCaption_;
  wxChoice* count_;
  wxButton* engines_;
};

}  // namespace gomoku
