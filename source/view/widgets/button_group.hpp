#pragma once

#include <wx/button.h>

#include <vector>

#include "gomoku/text/buttons.hpp"
#include "view/widgets/view_context.hpp"

namespace gomoku {

/// Keeps a window's real buttons in step with a list. A button that stays in the list keeps its
/// control, and so the focus and a screen reader's place.
class ButtonGroup {
 public:
  ButtonGroup(wxWindow& parent, ViewContext context)
      : parent_(parent), context_(std::move(context)) {}

  /// Shows these buttons, each enabled and pressed as its command is. Returns whether they need a
  /// new layout.
  bool show(const std::vector<Button>& buttons);

  /// In the order of the list. Each has its size as its minimum.
  const std::vector<wxAnyButton*>& controls() const { return controls_; }

  /// The height of every button.
  static int buttonHeight(const wxWindow& window);

 private:
  void replaceControls(const std::vector<Button>& buttons);
  wxAnyButton* create(const Button& button);
  void label(wxAnyButton& control, const Button& button) const;
  void followCommands();

  wxWindow& parent_;
  ViewContext context_;
  std::vector<Button> buttons_;
  std::vector<wxAnyButton*> controls_;
};

}  // namespace gomoku
