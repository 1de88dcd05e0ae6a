#pragma once

#include <wx/panel.h>
#include <wx/stattext.h>

#include "view/panels/span.hpp"
#include "view/widgets/button_group.hpp"

namespace gomoku {

/// The strip below the board: the one row of buttons, and under it the message line. Its height
/// does not depend on the buttons, so the board stays where it is when they change.
class ActionBar final : public wxPanel {
 public:
  ActionBar(wxWindow& parent, const ViewContext& context);

  /// Returns whether its minimum size has changed.
  bool update();

  /// The buttons line up with the board, and the message with all that stands above the bar.
  void alignWith(Span board, Span content);

  /// A rare long message takes room from the board rather than be cut off. Returns whether the
  /// minimum size has changed.
  bool fitMinimumSize();

  bool Layout() override;

 private:
  int buttonsWidth() const;
  Span messageSpan() const;

  const Display& display_;
  ButtonGroup buttons_;
  /// The buttons from this one on stand at the right.
  std::size_t firstAtRight_ = 0;
  wxStaticText* message_;
  wxSize usualMessageRoom_;
  Span board_;
  Span content_;
};

}  // namespace gomoku
