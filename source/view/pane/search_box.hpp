#pragma once

#include <wx/button.h>
#include <wx/listbox.h>
#include <wx/panel.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gomoku/controller/study/study.hpp"
#include "gomoku/controller/window/study_inputs.hpp"
#include "view/widgets/view_context.hpp"

namespace gomoku {

/// The field that searches a record's comments and labels and, while it has a text, the matches.
class SearchBox final : public wxPanel {
 public:
  SearchBox(wxWindow& parent, ViewContext context, SearchInput& input);

  /// Returns whether its height has changed.
  bool update(const Study& study);
  void focusField();

 private:
  void listMatches(const Study& study);
  void onKeyInField(wxKeyEvent& event);

  ViewContext context_;
  SearchInput& input_;
  wxStaticText* caption_;
  wxTextCtrl* field_;
  wxButton* next_;
  wxStaticText* count_;
  wxListBox* matches_;
  /// The Study whose matches are listed, and the version of its search.
  std::weak_ptr<const Activity> listedStudy_;
  int listedVersion_ = -1;
};

}  // namespace gomoku
