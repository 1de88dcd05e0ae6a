#pragma once

#include <wx/panel.h>
#include <wx/stattext.h>

#include "gomoku/text/cards.hpp"
#include "view/widgets/button_group.hpp"

namespace gomoku {

/// Shows a Card: its title, its text, its buttons, and any verdict in a tinted box.
class CardPanel final : public wxPanel {
 public:
  CardPanel(wxWindow& parent, const ViewContext& context);

  /// Returns whether its height may have changed.
  bool show(const Card& card);

  int heightFor(int width) const { return arrange(width).height; }
  bool Layout() override;

 private:
  /// Where the parts lie at some width.
  struct Arrangement {
    wxRect title;
    wxRect text;
    wxRect verdictBox;
    wxRect verdict;
    std::vector<wxRect> buttons;
    int height = 0;
  };

  Arrangement arrange(int width) const;
  void recolour();
  void paint();

  Card card_;
  wxStaticText* title_;
  wxStaticText* text_;
  wxStaticText* verdict_;
  ButtonGroup buttons_;
  wxRect verdictBox_;
};

}  // namespace gomoku
